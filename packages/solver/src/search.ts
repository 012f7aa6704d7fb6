import { step, type Command, type Game } from '@critical-mass/core';
import { canLoseDoor } from '@critical-mass/level';
import { exactSearch } from './exact/exact-search.ts';
import type { Budget, Progress, Solved, Verdict } from './verdict.ts';

/** With the planner's tables and the runtime itself, this keeps a process under 512 MB. */
const DEFAULT_MEGABYTES = 192;
const SECONDS_BETWEEN_REPORTS = 0.015;

/** Tells the time in seconds. */
export type Clock = () => number;

const realClock: Clock = () => performance.now() / 1000;

/**
 * Looks for the quickest escape until it has a proof or the budget ends. It yields often, and at
 * once when it finds a better escape; to cancel it, do not resume it.
 */
export function* search(game: Game, budget: Budget, clock = realClock): Generator<Progress, Verdict> {
  const began = clock();
  if (game.status === 'escaped') return { verdict: 'solved', commands: [], time: game.time, optimal: true };
  if (game.status !== 'playing') return { verdict: 'unsolvable', reason: { code: 'game-over' } };
  if (!canLoseDoor(game)) return { verdict: 'unsolvable', reason: { code: 'no-breaker' } };

  let best = budget.known ? verified(game, budget.known) : null;
  let positions = 0;
  let seconds = clock() - began;
  let reportedAt = 0;
  if (best) yield { best, positions, seconds };

  const before = () => best?.time ?? game.world.rules.timeLimit + 1;
  const bytes = (budget.megabytes ?? DEFAULT_MEGABYTES) * 2 ** 20;
  const exact = exactSearch(game, { before, bytes, onCount: (count) => (positions = count) });

  while (seconds < budget.seconds) {
    const { done, value: found } = exact.next();
    if (done && found) return best ? { ...best, optimal: true } : { verdict: 'unsolvable', reason: found };
    if (done) break;

    const escape = found && verified(game, found);
    const isBetter = escape !== null && escape.time < before();
    if (isBetter) best = escape;
    seconds = clock() - began;
    if (isBetter || seconds - reportedAt >= SECONDS_BETWEEN_REPORTS) {
      yield { best, positions, seconds };
      reportedAt = seconds = clock() - began;
    }
  }
  return best ?? { verdict: 'unknown' };
}

/** Runs a search to its end. */
export function solve(game: Game, budget: Budget, onProgress?: (progress: Progress) => void): Verdict {
  const running = search(game, budget);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
    onProgress?.(value);
  }
}

/** Replays commands with the core's step, leaving out any that are refused or come after the end. */
function verified(game: Game, offered: readonly Command[]): Solved | null {
  const commands: Command[] = [];
  let now = game;
  for (const command of offered) {
    const result = step(now, command);
    if (!result.ok) continue;
    commands.push(command);
    now = result.game;
  }
  return now.status === 'escaped' ? { verdict: 'solved', commands, time: now.time, optimal: false } : null;
}
