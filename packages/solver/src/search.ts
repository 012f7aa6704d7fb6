import type { Command, Game } from '@critical-mass/core';
import { canLoseDoor } from '@critical-mass/level';
import { verified, type Question } from './problem.ts';
import { findEscapes } from './search/escapes.ts';
import { exactSearch } from './search/exact/exact-search.ts';
import { PROOF_TIME } from './tuning.ts';
import type { Break, Progress, Solved, Verdict } from './verdict.ts';

/** With the runtime itself, this keeps a process under 512 MB. */
const DEFAULT_MEGABYTES = 128;
/** The exact search's part of the memory. */
const PROOF_MEMORY = 0.7;
const SECONDS_BETWEEN_REPORTS = 0.015;
const MOST_DROPS_TRIED = 20;

/** Tells the time in seconds. */
export type Clock = () => number;

export const realClock: Clock = () => performance.now() / 1000;

/**
 * Looks for the quickest escape until it has a proof or the budget ends. It yields often, and at
 * once when it finds a better escape; to cancel it, do not resume it.
 */
export function* search(game: Game, question: Question, clock = realClock): Generator<Progress, Verdict> {
  const began = clock();
  if (game.status === 'escaped') return { verdict: 'solved', commands: [], time: game.time, optimal: true };
  if (game.status !== 'playing') return { verdict: 'unsolvable', reason: { code: 'game-over' } };
  if (!canLoseDoor(game)) return { verdict: 'unsolvable', reason: { code: 'no-breaker' } };

  const { without, guide, role } = question;
  let best = question.known ? verified(game, question.known, without) : null;
  let guideBreaks: Break | undefined;
  let [proofPositions, escapePositions, reportedAt] = [0, 0, 0];
  let seconds = clock() - began;
  const progress = () => ({
    best,
    positions: proofPositions + escapePositions,
    seconds,
    ...(guideBreaks && { guideBreaks }),
  });
  if (best) yield progress();

  const before = () => best?.time ?? game.world.rules.timeLimit + 1;
  const bytes = (question.megabytes ?? DEFAULT_MEGABYTES) * 2 ** 20;
  const proofs = exactSearch(game, {
    ...{ before, without },
    bytes: bytes * PROOF_MEMORY,
    onCount: (count) => (proofPositions = count),
  });
  const escapes = findEscapes(game, {
    ...{ without, guide },
    best: () => best,
    seed: Number(role === 'proofs'),
    bytes: role === 'escapes' ? bytes : bytes * (1 - PROOF_MEMORY),
    onWork: (nodes) => (escapePositions += nodes),
    onBreak: (at) => (guideBreaks = at),
  });
  // The one that has had less than its share goes next. Infinity marks one that has stopped.
  let [proofSeconds, escapeSeconds] = [role === 'escapes' ? Infinity : 0, 0];
  let lastRival: readonly Command[] | undefined;

  while (seconds < question.seconds) {
    const share = proofShare(game, question, seconds, best !== null);
    const [turnBegan, rival] = [clock(), question.rival?.()];
    let escape: Solved | null;
    if (rival && rival !== lastRival) escape = verified(game, (lastRival = rival), without);
    else if (proofSeconds * (1 - share) <= escapeSeconds * share) {
      const { done, value } = proofs.next();
      if (done && value) return best ? { ...best, optimal: true } : { verdict: 'unsolvable', reason: value };
      escape = !done && value ? verified(game, value, without) : null;
      // Had it found an escape that does not count, it could have passed over one that does.
      proofSeconds += done || (value && !escape) ? Infinity : clock() - turnBegan;
    } else {
      const { value } = escapes.next();
      escape = value && verified(game, value, without);
      escapeSeconds += clock() - turnBegan;
    }

    const isBetter = escape !== null && escape.time < before();
    if (escape && isBetter) best = withoutIdleDrops(game, escape, question);
    seconds = clock() - began;
    if (isBetter || seconds - reportedAt >= SECONDS_BETWEEN_REPORTS) {
      yield progress();
      reportedAt = seconds = clock() - began;
    }
  }
  return best ?? { verdict: 'unknown' };
}

/** Runs a search to its end. */
export function solve(game: Game, question: Question, onProgress?: (progress: Progress) => void): Verdict {
  const running = search(game, question);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
    onProgress?.(value);
  }
}

/** Whether the exact search is likely to finish. */
export const isSmall = ({ world }: Game) => world.width * world.height <= PROOF_TIME.smallRoomCells;

function proofShare(game: Game, { role }: Question, seconds: number, isSolved: boolean): number {
  const { small, smallSolved, large, settledSeconds, settled } = PROOF_TIME;
  const [unsolved, solved] = isSmall(game)
    ? [small, smallSolved]
    : [large, seconds > settledSeconds ? settled : large];
  return (isSolved ? solved : unsolved)[role === 'proofs' ? role : 'alone'];
}

/** A drop takes no time, so the searches see no harm in one that does nothing. A player would. */
function withoutIdleDrops(game: Game, escape: Solved, { without }: Question): Solved {
  let tidy = escape;
  let tries = MOST_DROPS_TRIED;
  for (let index = escape.commands.length - 1; index >= 0 && tries > 0; index--) {
    if (tidy.commands[index] !== 'drop') continue;
    tries--;
    const shorter = verified(game, tidy.commands.toSpliced(index, 1), without);
    if (shorter?.time === tidy.time && shorter.commands.length === tidy.commands.length - 1) tidy = shorter;
  }
  return tidy;
}
