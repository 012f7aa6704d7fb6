import type { Pixel } from './field.ts';
import type { Shot } from './shot.ts';

export const STEPS_PER_SECOND = 120;
const BLAST_STEPS = 110;

/** Shows a shot whose result is already known: first the flight, then the blast. */
export class Replay {
  /** The pixels that the shot takes out of the castle. */
  readonly rubble: readonly Pixel[];
  private step = 0;

  constructor(readonly shot: Shot) {
    this.rubble = shot.before.field.pixels().filter(({ x, y }) => shot.after.field.at(x, y) === 'air');
  }

  get isFlying(): boolean {
    return this.step < this.shot.flight.path.length;
  }

  get flown() {
    return this.shot.flight.path.slice(0, this.step + 1);
  }

  /** From 0 at the impact to 1 when the dust has settled. */
  get blastAge(): number {
    return (this.step - this.shot.flight.path.length) / BLAST_STEPS;
  }

  advance(): 'landed' | 'settled' | null {
    this.step++;
    if (this.blastAge === 0) return 'landed';
    return this.blastAge >= 1 ? 'settled' : null;
  }
}
