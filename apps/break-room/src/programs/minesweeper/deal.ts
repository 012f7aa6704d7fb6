import { Random } from '@critical-mass/random';
import { cluesOf, deduce } from './deduce.ts';
import { flood, newGame, reveal, type Face } from './game.ts';
import { cellsOf, neighboursOf, type Field } from './levels.ts';

export interface Order {
  readonly field: Field;
  /** The first reveal. It and its neighbours stay clear, so the game starts with an opening. */
  readonly first: number;
  readonly seed: number;
  readonly isGuessFree: boolean;
}

/** A board that so many moves have not mended is given up for a fresh one. */
const MOST_MOVES = 200;

/** The faces at the point where deduction from the first reveal ends. */
function playOut(field: Field, mines: ReadonlySet<number>, first: number): Face[] {
  const faces = [...newGame(field).faces];
  flood({ field, mines }, faces, [first]);
  for (let found = deduce(field, faces); found; found = deduce(field, faces)) {
    for (const mine of found.mines) faces[mine] = 'flag';
    flood({ field, mines }, faces, found.safe);
  }
  return faces;
}

/** Moves mines away from wherever deduction sticks. A dense board almost never needs no guess by luck. */
function mend(
  { field, first }: Order,
  mines: Set<number>,
  allowed: readonly number[],
  random: Random,
): boolean {
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const faces = playOut(field, mines, first);
    if (!faces.includes('hidden')) return true;
    const edge = new Set(cluesOf(field, faces).flatMap(({ cells }) => cells));
    const inTheWay = [...mines].filter((mine) =>
      // With no number left to read, a wall of known mines has shut some cells off.
      edge.size > 0 ? edge.has(mine) : neighboursOf(field, mine).some((cell) => faces[cell] === 'hidden'),
    );
    const free = allowed.filter((cell) => !mines.has(cell));
    const unseen = free.filter((cell) => faces[cell] === 'hidden' && !edge.has(cell));
    mines.delete(random.pick(inTheWay));
    mines.add(random.pick(unseen.length > 0 && edge.size > 0 ? unseen : free));
  }
  return false;
}

/** The cells that hold mines. */
export function deal(order: Order): Set<number> {
  const { field, first, seed, isGuessFree } = order;
  const random = new Random(seed);
  const allowed = cellsOf(field).filter(
    (cell) => cell !== first && !neighboursOf(field, first).includes(cell),
  );
  for (;;) {
    const mines = new Set(random.shuffled(allowed).slice(0, field.mines));
    if (isGuessFree && !mend(order, mines, allowed, random)) continue;
    // With three mines, most boards would be won by the first click.
    if (reveal({ ...newGame(field), mines }, first).game.status === 'playing') return mines;
  }
}
