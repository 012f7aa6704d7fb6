import type { Board } from '../engine/board.ts';
import { COLLECT } from '../engine/traits.ts';
import { Mover, stepsOfMove } from './moves.ts';

/** Each is followed by a whole search of the guide. */
const MOST_TAKEN_BACK = 8;

/**
 * Picks up the burning donuts, nearest first, and gives the moves so far and the position after each.
 * A guide may need a donut that was dropped by mistake, or one whose timing a wrong step has spoilt.
 */
export function* takeBackDonuts(first: Board): Generator<{ moves: number[]; board: Board }, void> {
  const mover = new Mover(first);
  const { board, walks } = mover;
  const moves: number[] = [];
  while (moves.length < MOST_TAKEN_BACK) {
    mover.explore();
    const [nearest] = board.litCells
      .filter((cell) => board.touchAt(cell) === COLLECT)
      .flatMap((cell) =>
        board.floor.offsets.flatMap((offset, direction) =>
          walks.stepsTo(cell - offset) >= 0 ? mover.direct(cell - offset, direction) : [],
        ),
      )
      .sort((a, b) => stepsOfMove(a) - stepsOfMove(b));
    if (nearest === undefined || mover.play(nearest) !== 'playing') return;
    moves.push(nearest);
    yield { moves: [...moves], board: board.clone() };
  }
}
