import { mean, median, secondsText, type Figure } from './figures.ts';
import { countSolved, countWrong, runSet, type Trial } from './solver-trials.ts';

const medianToFirst = (trials: readonly Trial[]) => median(trials.map((trial) => trial.secondsToFirst));

const meanRatio = (trials: readonly Trial[]) =>
  mean(
    trials.flatMap(({ verdict, known }) =>
      verdict.verdict === 'solved' && known ? [verdict.time / known] : [],
    ),
  );

/** 20 × 20 rooms with a known but loose solution. */
export function fullRooms(): Figure[] {
  const { solver, baseline } = runSet('full');
  const both = (text: (trials: Trial[]) => string) => ({ measured: text(solver), baseline: text(baseline) });
  return [
    {
      name: 'wrong claims',
      ...both((trials) => `${countWrong(trials)}`),
      target: '0',
      isMet: countWrong(solver) === 0,
    },
    {
      name: 'rooms solved',
      ...both((trials) => `${countSolved(trials)} of ${trials.length}`),
      target: 'all',
      isMet: countSolved(solver) === solver.length,
    },
    {
      name: 'median time to a first solution',
      ...both((trials) => secondsText(medianToFirst(trials))),
      target: 'under 0.5 s',
      isMet: medianToFirst(solver) < 0.5,
    },
    {
      name: 'mean escape time over the known one',
      ...both((trials) => (countSolved(trials) > 0 ? meanRatio(trials).toFixed(3) : 'none solved')),
      target: 'at most 0.85',
      isMet: meanRatio(solver) <= 0.85,
    },
  ];
}
