import { Random } from '@critical-mass/random';

export const DISTRIBUTIONS = ['normal', 'uniform', 'exponential', 'dice'] as const;

const DRAWS = {
  normal: (random: Random) =>
    Math.sqrt(-2 * Math.log(1 - random.uniform())) * Math.cos(2 * Math.PI * random.uniform()),
  uniform: (random: Random) => random.uniform(),
  exponential: (random: Random) => -Math.log(1 - random.uniform()),
  dice: (random: Random) => random.between(1, 6) + random.between(1, 6),
};

export interface Recipe {
  readonly distribution: (typeof DISTRIBUTIONS)[number];
  readonly count: number;
  readonly seed: number;
}

export function generate({ distribution, count, seed }: Recipe): Float64Array {
  const random = new Random(seed);
  return new Float64Array(count).map(() => DRAWS[distribution](random));
}
