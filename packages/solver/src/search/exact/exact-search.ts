import type { Command, Game } from '@critical-mass/core';
import type { EventPattern } from '@critical-mass/level';
import { Bound } from '../../proofs/bound.ts';
import { NEVER } from '../../tables/distances.ts';
import { hasTooFewPieces } from '../../proofs/material.ts';
import { whyNever } from '../../proofs/reasons.ts';
import { areBreakersRuledOut } from '../../proofs/ruled-out-breakers.ts';
import type { Reason } from '../../verdict.ts';
import { Board } from '../../engine/board.ts';
import { BucketQueue } from './bucket-queue.ts';
import { COMMANDS, DROP, PackedRules } from '../../engine/rules.ts';
import { Floor } from '../../engine/floor.ts';
import { Positions } from './positions.ts';

const QUEUE_ENTRY_BYTES = 12;
/** Moves made between pauses. Each counts for more if it has cells to go through. */
const WORK_BETWEEN_PAUSES = 2000;

export interface ExactTask {
  /** Only an escape that ends before this clock time is of interest. It may fall, but never rise. */
  readonly before: () => number;
  readonly without?: readonly EventPattern[];
  readonly bytes: number;
  readonly onCount: (positions: number) => void;
}

/**
 * A* over single commands. Yields each better escape, and null as a pause. Returns the proof that
 * nothing ends before `before()`, or null if it ran out of memory.
 */
export function* exactSearch(game: Game, task: ExactTask): Generator<Command[] | null, Reason | null> {
  const board = Board.of(new Floor(game.world, task.without), game);
  if (task.without?.length && areBreakersRuledOut(board)) return { code: 'no-breaker' };
  const bound = new Bound(board);
  const positions = new Positions(board, () => bound.survey());
  let atLeast = bound.secondsLeft(positions.survey());
  if (atLeast < NEVER) {
    yield* bound.sharpen();
    atLeast = bound.secondsLeft(positions.survey());
  }
  if (atLeast >= NEVER) return whyNever(bound, positions.survey());
  if (hasTooFewPieces(board, bound.physics)) return { code: 'too-few-pieces' };
  if (game.time + atLeast >= task.before()) return { code: 'too-slow', atLeast: game.time + atLeast };

  const rules = new PackedRules(board);
  const queue = new BucketQueue();
  const isFull = () => positions.bytes + queue.size * QUEUE_ENTRY_BYTES > task.bytes;
  const layoutWork = board.floor.size >> 6;
  let limit = task.before() - game.time;
  let work = 0;
  queue.add(positions.reach(0, 0, 0), atLeast);

  for (let position; (position = queue.take()) && queue.priority < limit;) {
    if (!positions.claim(position)) continue;
    const secondsSoFar = positions.secondsTo(position);
    positions.load(position);
    const litWork = board.litCells.length ** 2;

    for (let command = 0; command < COMMANDS.length; command++) {
      if (command !== DROP && bound.takesBackDrop(command)) continue;
      const result = rules.play(command);
      if (result === 'refused') continue;
      const seconds = secondsSoFar + board.clock;
      const isBetter = result === 'escaped' && seconds < limit;
      work += 1 + litWork + (board.layoutChanged || board.litChanged ? layoutWork : 0);
      if (result === 'playing' && seconds < limit) {
        const survey = positions.survey();
        // Most moves lead to a known position, and the bound costs more than finding that out.
        const isIdle = bound.wastesDonut(survey) || positions.isReachedWithin(seconds);
        const estimate = isIdle ? NEVER : seconds + bound.secondsLeft(survey);
        if (estimate < limit) queue.add(positions.reach(seconds, position, command), estimate);
      }
      positions.restore(position);

      if (isBetter || work > WORK_BETWEEN_PAUSES) {
        work = 0;
        task.onCount(positions.count);
        yield isBetter ? positions.commandsTo(position, command) : null;
        if (isFull()) return null;
        limit = task.before() - game.time;
      }
    }
  }
  task.onCount(positions.count);
  return { code: 'exhausted', positions: positions.count };
}
