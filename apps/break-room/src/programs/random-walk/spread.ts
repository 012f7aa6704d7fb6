import type { Walk } from './walk.ts';

export interface Place {
  readonly position: number;
  readonly walkers: number;
  readonly expected: number;
}

/** A place that nobody is at is left off the ends when fewer than this many walkers are expected there. */
const FEWEST_EXPECTED = 0.02;

/** The chance of each number of steps to the right. In logarithms, since the terms overflow long before the result does. */
export function binomial(steps: number, chance: number): number[] {
  const times = (count: number, share: number) => (count === 0 ? 0 : count * Math.log(share));
  let ways = 0;
  return Array.from({ length: steps + 1 }, (_, rights) => {
    if (rights > 0) ways += Math.log((steps - rights + 1) / rights);
    return Math.exp(ways + times(rights, chance) + times(steps - rights, 1 - chance));
  });
}

/** Where the walkers are. Nobody stands still, so only every second position can be reached. */
export function spreadOf({ positions, taken, settings }: Walk): Place[] {
  const counts = new Array<number>(taken + 1).fill(0);
  for (const position of positions) {
    const rights = (position + taken) / 2;
    counts[rights] = (counts[rights] ?? 0) + 1;
  }
  const places = binomial(taken, settings.chance).map((share, rights) => ({
    position: 2 * rights - taken,
    walkers: counts[rights] ?? 0,
    expected: share * positions.length,
  }));
  const matters = ({ walkers, expected }: Place) => walkers > 0 || expected >= FEWEST_EXPECTED;
  return places.slice(places.findIndex(matters), places.findLastIndex(matters) + 1);
}
