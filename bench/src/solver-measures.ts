import { mean, median, secondsText } from './figures.ts';
import type { Measure, Trial } from './solver-trials.ts';

export const isSolved = ({ verdict }: Trial) => verdict.verdict === 'solved';

export const isProved = ({ verdict }: Trial) =>
  verdict.verdict === 'solved' ? verdict.optimal : verdict.verdict === 'unsolvable';

/** How many trials pass the test. The target is all of them, unless it is given. */
export const count = (name: string, passes: (trial: Trial) => boolean, atLeast?: number): Measure => ({
  name,
  target: atLeast === undefined ? 'all' : `at least ${atLeast}`,
  of(trials) {
    const passed = trials.filter(passes).length;
    return { text: `${passed} of ${trials.length}`, isMet: passed >= (atLeast ?? trials.length) };
  },
});

/** The measure over only some of the rooms. */
export const among = (isIn: (trial: Trial) => boolean, measure: Measure): Measure => ({
  ...measure,
  of: (trials) => measure.of(trials.filter(isIn)),
});

export const falseClaims: Measure = {
  name: 'false claims',
  target: '0',
  of(trials) {
    const { length } = trials.filter(({ isWrong }) => isWrong);
    return { text: `${length}`, isMet: length === 0 };
  },
};

export const medianToFirst: Measure = {
  name: 'median time to a first escape',
  target: 'under 0.5 s',
  of(trials) {
    const seconds = median(trials.map(({ secondsToFirst }) => secondsToFirst));
    return { text: secondsText(seconds), isMet: seconds < 0.5 };
  },
};

export const meanRatio = (atMost: number): Measure => ({
  name: 'mean escape time over the known one, where solved',
  target: `at most ${atMost}`,
  of(trials) {
    const ratios = trials.flatMap(({ verdict, room }) =>
      verdict.verdict === 'solved' ? [verdict.time / room.known] : [],
    );
    return {
      text: ratios.length > 0 ? mean(ratios).toFixed(3) : 'none solved',
      isMet: mean(ratios) <= atMost,
    };
  },
});
