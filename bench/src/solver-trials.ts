import { replay, start, type Game } from '@critical-mass/core';
import { readLevel } from '@critical-mass/level';
import { solve, type Verdict } from '@critical-mass/solver';
import cases from '../../packages/solver/cases/solver.json';
import { secondsText } from './figures.ts';
import { uniformCost } from './uniform-cost.ts';

const BUDGET_SECONDS = 5;

export interface Trial {
  readonly verdict: Verdict;
  /** The known escape time; undefined for a room that has none. */
  readonly known: number | undefined;
  readonly isWrong: boolean;
  readonly seconds: number;
  readonly secondsToFirst: number;
}

type Solver = (game: Game, onSolution: () => void) => Verdict;

const ours: Solver = (game, onSolution) =>
  solve(game, { seconds: BUDGET_SECONDS }, ({ best }) => {
    if (best) onSolution();
  });
const plain: Solver = (game) => uniformCost(game, BUDGET_SECONDS);

export function startOf(file: unknown): Game {
  const { level, errors } = readLevel(file);
  if (!level) throw new Error(`A benchmark room is not valid: ${JSON.stringify(errors)}`);
  return start(level).game;
}

/** Runs the solver and the baseline on each room of a set. */
export function runSet(name: 'small' | 'full'): { solver: Trial[]; baseline: Trial[] } {
  const rooms = cases.filter(({ set }) => set === name);
  const runAll = (label: string, solver: Solver) =>
    rooms.map(({ level, known }) => {
      const trial = runTrial(solver, startOf(level), known.time, name === 'small');
      console.log(`  ${label}, ${level.title}: ${describe(trial)}`);
      return trial;
    });
  // The solver goes first, so that it does not pay for collecting the baseline's garbage.
  return { solver: runAll('solver', ours), baseline: runAll('baseline', plain) };
}

function runTrial(solver: Solver, game: Game, known: number | undefined, isExact: boolean): Trial {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  let first: number | undefined;
  const verdict = solver(game, () => (first ??= elapsed()));
  const seconds = elapsed();
  const secondsToFirst = first ?? (verdict.verdict === 'solved' ? seconds : Infinity);
  return {
    verdict,
    known,
    isWrong: isWrong(game, verdict, known ?? Infinity, isExact),
    seconds,
    secondsToFirst,
  };
}

function isWrong(game: Game, verdict: Verdict, known: number, isExact: boolean): boolean {
  if (verdict.verdict !== 'solved') return verdict.verdict === 'unsolvable' && known < Infinity;
  const { status, time } = replay(game, verdict.commands);
  return (
    status !== 'escaped' ||
    time !== verdict.time ||
    (verdict.optimal && time > known) ||
    (isExact && time < known)
  );
}

function describe({ verdict, known, isWrong, seconds }: Trial): string {
  const answer =
    verdict.verdict === 'solved' ? `${verdict.time}${verdict.optimal ? ', optimal' : ''}` : verdict.verdict;
  return `${isWrong ? 'WRONG: ' : ''}${answer} (known: ${known ?? 'unsolvable'}) in ${secondsText(seconds)}`;
}

export const countWrong = (trials: readonly Trial[]) => trials.filter((trial) => trial.isWrong).length;

export const countSolved = (trials: readonly Trial[]) =>
  trials.filter(({ verdict }) => verdict.verdict === 'solved').length;
