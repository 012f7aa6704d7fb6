import { Random } from '@critical-mass/random';
import { advance, type Rules } from '../../discs/advance.ts';
import { distance } from '../../discs/shapes.ts';
import { JET, MOUTH, rack, WALLS, type Ball } from './drum.ts';

export const STEPS_PER_SECOND = 60;
const ENERGY_KEPT = 0.95;

const GRAVITY = 30;
const AIR = { speed: 48, grip: 4 };
const SUCTION = { reach: 4, pull: 70 };
/** How long the box holds a ball, in steps. */
const HOLD = 70;

export type Stage = 'racked' | 'released' | 'blowing' | 'drawing' | 'done';

const NEXT: Partial<Record<Stage, Stage>> = { racked: 'released', released: 'blowing', blowing: 'drawing' };
/** The steps that each stage lasts when the machine presses its own button. */
const LASTS: Partial<Record<Stage, number>> = { racked: 30, released: 120, blowing: 240 };

export interface Settings {
  readonly balls: number;
  readonly draws: number;
  readonly isAutomatic: boolean;
}

function slow(ball: Ball): void {
  ball.vx *= Math.sqrt(ENERGY_KEPT);
  ball.vy *= Math.sqrt(ENERGY_KEPT);
}

/** A perfect bounce and then a fixed loss. A softer bounce would take less from a glancing blow than from a square one. */
export const RULES: Rules<Ball> = {
  walls: WALLS,
  restitution: { discs: 1, walls: 1 },
  onCollision(ball, other) {
    slow(ball);
    if (other) slow(other);
  },
};

export class Machine {
  stage: Stage = 'racked';
  inDrum: Ball[];
  inBox: Ball | null = null;
  /** In order, with the one in the box last. */
  readonly drawn: number[] = [];
  steps = 0;
  private stageBegan = 0;
  private boxedAt = 0;

  constructor(
    readonly settings: Settings,
    seed: number,
  ) {
    this.inDrum = rack(settings.balls, new Random(seed));
  }

  get isOver(): boolean {
    return this.stage === 'done';
  }

  get isBlowing(): boolean {
    return this.stage === 'blowing' || this.stage === 'drawing';
  }

  /** Releases the balls, then starts the blower, then the suction. */
  press(): void {
    this.stage = NEXT[this.stage] ?? this.stage;
    this.stageBegan = this.steps;
  }

  step(): void {
    this.steps++;
    if (this.settings.isAutomatic && this.steps - this.stageBegan === LASTS[this.stage]) this.press();
    if (this.stage === 'racked') return;
    for (const ball of this.inDrum) this.push(ball, 1 / STEPS_PER_SECOND);
    advance(this.inDrum, 1 / STEPS_PER_SECOND, RULES);
    if (this.stage === 'drawing') this.workBox();
  }

  private push(ball: Ball, seconds: number): void {
    ball.vy += GRAVITY * seconds;
    if (this.isBlowing && Math.abs(ball.x) < JET.halfWidth && ball.y > JET.top)
      ball.vy += (-AIR.speed - ball.vy) * AIR.grip * seconds;
    const away = distance(ball, MOUTH);
    if (this.stage === 'drawing' && !this.inBox && away < SUCTION.reach) {
      ball.vx += ((MOUTH.x - ball.x) / away) * SUCTION.pull * seconds;
      ball.vy += ((MOUTH.y - ball.y) / away) * SUCTION.pull * seconds;
    }
  }

  private workBox(): void {
    if (this.inBox) {
      if (this.steps - this.boxedAt < HOLD) return;
      this.inBox = null;
      if (this.drawn.length === Math.min(this.settings.draws, this.settings.balls)) this.stage = 'done';
      return;
    }
    const [nearest] = this.inDrum
      .filter((ball) => distance(ball, MOUTH) < MOUTH.reach)
      .sort((a, b) => distance(a, MOUTH) - distance(b, MOUTH));
    if (!nearest) return;
    this.inBox = nearest;
    this.boxedAt = this.steps;
    this.inDrum = this.inDrum.filter((ball) => ball !== nearest);
    this.drawn.push(nearest.number);
  }
}
