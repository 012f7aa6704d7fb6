import { step, type Command, type Game } from '@critical-mass/core';
import { canLoseDoor } from '@critical-mass/level';
import { exactSearch } from './exact/exact-search.ts';
import { plan } from './plan/index.ts';
import type { Budget, Progress, Solved, Verdict } from './verdict.ts';

/** With the planner's tables and the runtime itself, this keeps a process under 512 MB. */
const DEFAULT_MEGABYTES = 96;
const SECONDS_BETWEEN_REPORTS = 0.015;
const MOST_DROPS_TRIED = 20;
/** Up to this many cells, walls included, the exact search is likely to finish. */
const SMALL_ROOM_CELLS = 150;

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
  const planner = plan(game, before);
  // The one that has had less than its share goes next. Infinity marks one that has stopped.
  let [exactSeconds, plannerSeconds] = [0, 0];

  while (seconds < budget.seconds && Math.min(exactSeconds, plannerSeconds) < Infinity) {
    const share = plannerShare(game, seconds, best !== null);
    const turnBegan = clock();
    let found: readonly Command[] | null = null;
    if (exactSeconds * share <= plannerSeconds * (1 - share)) {
      const { done, value } = exact.next();
      if (done && value) return best ? { ...best, optimal: true } : { verdict: 'unsolvable', reason: value };
      exactSeconds += done ? Infinity : clock() - turnBegan;
      if (!done) found = value;
    } else {
      const { done, value } = planner.next();
      plannerSeconds += done ? Infinity : clock() - turnBegan;
      if (!done) found = value;
    }

    const escape = found && verified(game, found);
    const isBetter = escape !== null && escape.time < before();
    if (isBetter) best = withoutIdleDrops(game, escape);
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

function plannerShare({ world }: Game, seconds: number, isSolved: boolean): number {
  if (world.width * world.height <= SMALL_ROOM_CELLS) return isSolved ? 0.05 : 0.2;
  return seconds < 5 || !isSolved ? 0.9 : 0.5;
}

/** A drop takes no time, so the searches see no harm in one that does nothing. A player would. */
function withoutIdleDrops(game: Game, escape: Solved): Solved {
  let tidy = escape;
  let tries = MOST_DROPS_TRIED;
  for (let index = escape.commands.length - 1; index >= 0 && tries > 0; index--) {
    if (tidy.commands[index] !== 'drop') continue;
    tries--;
    const shorter = verified(game, tidy.commands.toSpliced(index, 1));
    if (shorter?.time === tidy.time && shorter.commands.length === tidy.commands.length - 1) tidy = shorter;
  }
  return tidy;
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
