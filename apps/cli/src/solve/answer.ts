import { start, type Command, type Game } from '@critical-mass/core';
import { solutionOf, type EventPattern, type Level } from '@critical-mass/level';
import { guideFromKeys, playOut, type Progress, type Verdict } from '@critical-mass/solver';
import type { Team } from '@critical-mass/solver/team';

export interface Asked {
  readonly seconds: number;
  readonly from: readonly Command[];
  readonly without: readonly EventPattern[];
  readonly useSolution?: boolean;
}

/** The verdict on one level. An escape's commands count from the level's start. */
export async function answer(
  team: Team,
  level: Level,
  { seconds, from, without, useSolution }: Asked,
  onProgress: (progress: Progress) => void,
): Promise<Verdict> {
  const began = performance.now();
  const first = start(level).game;
  const opening = playOut(first, from, without);
  if (!opening) return { verdict: 'unsolvable', reason: { code: 'ruled-out' } };
  const played = opening.commands;
  const leads = useSolution && leadsFrom(solutionOf(level), first, played);
  const left = seconds - (performance.now() - began) / 1000;
  const budget = { seconds: left, without, ...leads };
  const verdict = (await team.search({ setup: level, played, budget }, onProgress)) ?? { verdict: 'unknown' };
  return verdict.verdict === 'solved' ? { ...verdict, commands: [...played, ...verdict.commands] } : verdict;
}

/** If the moves played are the solution's own, and it still works, its remainder is an answer at once. */
function leadsFrom(solution: readonly Command[], first: Game, played: readonly Command[]) {
  return (
    solution.length > 0 && { guide: guideFromKeys(first, solution), known: solution.slice(played.length) }
  );
}
