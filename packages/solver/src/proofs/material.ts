import { breaks } from '@critical-mass/core';
import type { Board } from '../engine/board.ts';
import { VERB_BITS } from '../engine/traits.ts';
import { groundWhere, NEVER, stepsTo } from '../tables/distances.ts';
import { strengthOf, type Physics } from './physics.ts';

/** With more pieces than this, counting them proves nothing that is worth its time. */
const MOST_PIECES = 24;

type Region = (cell: number) => boolean;

/**
 * Whether each blast that breaks a wall is sure to use up two pieces: the one near the wall, and the
 * neighbour with which it lit. If that neighbour is turned in time, any blast must still remove it.
 */
function blastsUseTwo({ isTame, fissile, donut }: Physics): boolean {
  const isProduct = (id: string) => fissile.some(({ becomes }) => becomes === id);
  return (
    isTame &&
    strengthOf(donut) === 1 &&
    fissile.every((a) => strengthOf(a) >= 2 && fissile.every((b) => breaks(strengthOf(a), b.durability))) &&
    fissile.every(({ id, becomes }) => becomes === null || !isProduct(id))
  );
}

/**
 * Proves a position lost by counting. It lets each blast break every wall that any blast could, with
 * all but the walls out of the way, and finds that the pieces run out first. It reads what is ruled out.
 * It holds in tame rooms with no piece lit in which `blastsUseTwo`, and says false of all others.
 */
export function hasTooFewPieces(board: Board, physics: Physics): boolean {
  const { floor } = board;
  const { offsets, exits, traits } = floor;
  const pieces = floor.cells.filter((cell) => board.kindAt(cell)?.criticalMass);
  const isMassLit = board.litCells.some((cell) => board.kindAt(cell) !== physics.donut);
  if (!blastsUseTwo(physics) || isMassLit || pieces.length > MOST_PIECES) return false;
  const may = (cell: number, verbs: number) =>
    traits.formsOf(board.codeAt(cell)).some((code) => traits.allows(code, verbs));
  // A piece that a blast turns and lights in the middle of a push goes one cell further.
  const reach = Math.max(0, ...physics.fissile.map(strengthOf)) + Number(physics.turns);
  const ground = groundWhere(floor, (cell) => !physics.isWall(board.kindAt(cell)));
  const walls = floor.cells.filter(
    (cell) =>
      ground[cell] === 0 && !physics.isPermanent(board.kindAt(cell)) && may(cell, VERB_BITS.destroyed),
  );
  const toWall = stepsTo(floor, floor.inside, walls);
  const usable = pieces.filter((piece) => may(piece, VERB_BITS.lit));

  for (let blasts = 1; ; blasts++) {
    const fromHomer = stepsTo(floor, ground, [board.homer]);
    const isReached = (cell: number) => (fromHomer[cell] ?? NEVER) < NEVER;
    if (exits.some(isReached)) return false;
    if (blasts === 1 && !canMakeMass(board, physics, usable.filter(isReached), isReached)) return true;

    // A piece beyond the walls cannot be pushed, but a blast may light it where it stands.
    const ranges = usable.map((piece) =>
      may(piece, VERB_BITS.pushed) && isReached(piece)
        ? rangeOf(piece, offsets, isReached)
        : new Set([piece]),
    );
    const hasPartner = (cell: number, own: Set<number>) =>
      ranges.some((other) => other !== own && offsets.some((offset) => other.has(cell + offset)));
    const places = ranges.map((range) =>
      [...range].filter((cell) => (toWall[cell] ?? NEVER) <= reach + 1 && hasPartner(cell, range)),
    );
    if (places.filter((cells) => cells.length > 0).length < 2 * blasts) return true;

    const sources = usable.flatMap((piece, at) => (may(piece, VERB_BITS.exploded) && places[at]) || []);
    const toBlast = stepsTo(floor, floor.inside, sources);
    const fallen = walls.filter((cell) => ground[cell] === 0 && (toBlast[cell] ?? NEVER) <= reach);
    if (fallen.length === 0) return true;
    for (const cell of fallen) ground[cell] = 1;
  }
}

/** The cells to which a piece could be pushed, if Homer could always get behind it. */
function rangeOf(piece: number, offsets: readonly number[], isReached: Region): Set<number> {
  const range = new Set([piece]);
  for (const cell of range) {
    for (const offset of offsets)
      if (isReached(cell - offset) && isReached(cell + offset)) range.add(cell + offset);
  }
  return range;
}

/** Whether the pieces on Homer's side of the walls, turned by donuts as often as may be, hold a critical mass. */
function canMakeMass(board: Board, physics: Physics, pieces: readonly number[], isReached: Region): boolean {
  const { traits, cells } = board.floor;
  const canDrop =
    traits.allows(traits.donut, VERB_BITS.dropped) &&
    (board.donuts > 0 || cells.some((cell) => board.kindAt(cell) === physics.donut && isReached(cell)));
  const canTurn = canDrop || board.litCells.length > 0;
  return physics.fissile.some(({ id, criticalMass }) => {
    const fits = (cell: number) => {
      const forms = canTurn ? traits.formsOf(board.codeAt(cell)) : [board.codeAt(cell)];
      return forms.some((code) => traits.kinds[code]?.id === id && traits.allows(code, VERB_BITS.lit));
    };
    return pieces.filter(fits).length >= (criticalMass ?? Infinity);
  });
}
