import { secondsText, type Figure } from './figures.ts';
import { countSolved, countWrong, runSet, type Trial } from './solver-trials.ts';

const countProved = (trials: readonly Trial[]) =>
  trials.filter(({ verdict }) =>
    verdict.verdict === 'solved' ? verdict.optimal : verdict.verdict === 'unsolvable',
  ).length;

const slowest = (trials: readonly Trial[]) => Math.max(...trials.map(({ seconds }) => seconds));

/** Small rooms whose best time, or lack of one, is known. */
export function smallRooms(): Figure[] {
  const { solver, baseline } = runSet('small');
  const solvable = solver.filter(({ known }) => known !== undefined).length;
  const both = (text: (trials: Trial[]) => string) => ({ measured: text(solver), baseline: text(baseline) });
  return [
    {
      name: 'wrong claims',
      ...both((trials) => `${countWrong(trials)}`),
      target: '0',
      isMet: countWrong(solver) === 0,
    },
    {
      name: 'solvable rooms solved',
      ...both((trials) => `${countSolved(trials)} of ${solvable}`),
      target: 'all',
      isMet: countSolved(solver) === solvable,
    },
    {
      name: 'rooms proved',
      ...both((trials) => `${countProved(trials)} of ${trials.length}`),
      target: 'at least 90%',
      isMet: countProved(solver) >= 0.9 * solver.length,
    },
    {
      name: 'slowest room',
      ...both((trials) => secondsText(slowest(trials))),
      target: 'within 0.2 s of 5 s',
      isMet: slowest(solver) <= 5.2,
    },
  ];
}
