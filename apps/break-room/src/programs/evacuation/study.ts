import { Random } from '@critical-mass/random';
import type { Report } from '../../kit/useJob.ts';
import { Crowd } from './crowd.ts';
import type { Room } from './room.ts';

export interface Plan {
  readonly room: Room;
  readonly seed: number;
  readonly sizes: readonly number[];
  readonly counts: readonly number[];
  readonly repeats: number;
}

export interface Finding {
  readonly size: number;
  readonly count: number;
  /** The mean time until the last person is out. NaN if any run jammed. */
  readonly seconds: number;
}

/** Times each body size with each head count. */
export function study({ room, seed, sizes, counts, repeats }: Plan, report: Report): Finding[] {
  const seeds = new Random(seed);
  const cases = sizes.flatMap((size) => counts.map((count) => ({ size, count })));
  // More people, and wider ones, take more steps, and more people make each step dearer.
  const cost = ({ size, count }: { size: number; count: number }) => size * count * count;
  const total = repeats * cases.reduce((sum, each) => sum + cost(each), 0);
  let done = 0;
  return cases.map((each) => {
    let seconds = 0;
    for (let repeat = 0; repeat < repeats; repeat++) {
      const crowd = new Crowd({ room, ...each }, seeds.between(0, 1e9));
      while (!crowd.isOver) crowd.step();
      seconds += crowd.inside.length > 0 ? NaN : crowd.seconds;
      done += cost(each);
      report(done / total);
    }
    return { ...each, seconds: seconds / repeats };
  });
}
