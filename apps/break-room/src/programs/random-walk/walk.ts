import { Random } from '@critical-mass/random';

export interface Settings {
  readonly walkers: number;
  readonly steps: number;
  /** The chance that a step goes right. Otherwise it goes left. */
  readonly chance: number;
}

export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

export class Walk {
  readonly positions: Int32Array;
  taken = 0;
  private readonly random: Random;

  constructor(
    readonly settings: Settings,
    seed: number,
  ) {
    this.positions = new Int32Array(settings.walkers);
    this.random = new Random(seed);
  }

  get isOver(): boolean {
    return this.taken >= this.settings.steps;
  }

  step(): void {
    const { positions, random, settings } = this;
    for (let walker = 0; walker < positions.length; walker++)
      positions[walker] = (positions[walker] ?? 0) + (random.uniform() < settings.chance ? 1 : -1);
    this.taken++;
  }
}

export function momentsOf({ positions }: Walk): Moments {
  const mean = positions.reduce((sum, position) => sum + position, 0) / positions.length;
  const squares = positions.reduce((sum, position) => sum + (position - mean) ** 2, 0);
  return { mean, variance: squares / positions.length };
}

export function theoryOf({ taken, settings: { chance } }: Walk): Moments {
  return { mean: taken * (2 * chance - 1), variance: 4 * taken * chance * (1 - chance) };
}
