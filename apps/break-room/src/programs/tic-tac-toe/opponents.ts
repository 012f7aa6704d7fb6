import { freeCells, outcomeOf, type Board, type Side } from './board.ts';

const SIGNS = { win: -1, draw: 0, loss: 1 };
const known = new Map<string, number>();

/** What the position is worth to O if both play their best. An early win is worth more than a late one. */
function worthOf(board: Board, toMove: Side): number {
  const key = board.join() + toMove;
  const remembered = known.get(key);
  if (remembered !== undefined) return remembered;
  const free = freeCells(board);
  const outcome = outcomeOf(board);
  if (outcome) return SIGNS[outcome] * (free.length + 1);
  const worths = free.map((cell) => worthOf(board.with(cell, toMove), toMove === 'o' ? 'x' : 'o'));
  const worth = toMove === 'o' ? Math.max(...worths) : Math.min(...worths);
  known.set(key, worth);
  return worth;
}

function bestMoves(board: Board): number[] {
  const best = worthOf(board, 'o');
  return freeCells(board).filter((cell) => worthOf(board.with(cell, 'o'), 'x') === best);
}

/** The moves among which each opponent draws lots. */
export const OPPONENTS = { random: freeCells, perfect: bestMoves };

export type Opponent = keyof typeof OPPONENTS;
