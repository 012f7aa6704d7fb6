import { start, type Command, type Game } from '@critical-mass/core';
import { solutionOf, type EventPattern, type Level } from '@critical-mass/level';
import { guideFromKeys, playOut, search, type Progress, type Verdict } from '@critical-mass/solver';
import { setImmediate } from 'node:timers/promises';

export interface Asked {
  readonly seconds: number;
  readonly from: readonly Command[];
  readonly without: readonly EventPattern[];
  readonly useSolution?: boolean;
}

/** The verdict on one level. An escape's commands count from the level's start. */
export async function answer(
  level: Level,
  { seconds, from, without, useSolution }: Asked,
  onProgress: (progress: Progress) => void,
): Promise<Verdict> {
  const first = start(level).game;
  const opening = playOut(first, from, without);
  if (!opening) return { verdict: 'unsolvable', reason: { code: 'ruled-out' } };
  const played = opening.commands;
  const leads = useSolution && leadsFrom(solutionOf(level), first, played);
  const searching = search(opening.game, { seconds, without, ...leads });
  for (;;) {
    // Lets the last verdict reach a pipe, and a closed pipe end the command.
    await setImmediate();
    const { done, value } = searching.next();
    if (!done) onProgress(value);
    else return value.verdict === 'solved' ? { ...value, commands: [...played, ...value.commands] } : value;
  }
}

/** If the moves played are the solution's own, and it still works, its remainder is an answer at once. */
function leadsFrom(solution: readonly Command[], first: Game, played: readonly Command[]) {
  return (
    solution.length > 0 && { guide: guideFromKeys(first, solution), known: solution.slice(played.length) }
  );
}
