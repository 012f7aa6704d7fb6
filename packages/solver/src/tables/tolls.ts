import type { Board } from '../engine/board.ts';
import { BLOCK, CONSUME, EMPTY, PUSH, VERB_BITS } from '../engine/traits.ts';
import { TOLL, type Style } from '../tuning.ts';
import { NEVER } from './distances.ts';

export interface Means {
  readonly style: Style;
  /** Donuts that are not needed for turning. */
  readonly spareDonuts: number;
  readonly donutPrice: number;
}

/** What it would cost to clear each cell, by the cheapest of pushing, drinking and blasting. */
export function fillTolls(tolls: Int32Array, board: Board, means: Means): void {
  const { codes, floor } = board;
  for (let cell = 0; cell < floor.size; cell++) {
    tolls[cell] = codes[cell] === 0 ? (floor.inside[cell] === 1 ? 0 : NEVER) : tollOf(board, cell, means);
  }
}

function tollOf(board: Board, cell: number, means: Means): number {
  const { traits } = board.floor;
  const code = board.codeAt(cell);
  const touch = traits.touch[code];
  if (touch === BLOCK && (traits.durability[code] ?? 0) > (traits.strength[traits.donut] ?? 0)) return NEVER;
  const seconds = traits.seconds[code] ?? 0;
  let toll = Math.min(TOLL.stubborn, blastingToll(board, code, means));
  if (touch === CONSUME && traits.allows(code, VERB_BITS.consumed)) toll = Math.min(toll, seconds);
  else if (traits.mayPush(code))
    toll = Math.min(toll, seconds * means.style.clearingPushes * stiffness(board, cell));
  else if (touch !== BLOCK && touch !== PUSH && touch !== CONSUME && traits.allows(code, VERB_BITS.collected))
    return 0;
  return Math.ceil(toll);
}

/** A kind that turns takes a donut for each stage. */
function blastingToll(
  { floor: { traits } }: Board,
  first: number,
  { style, spareDonuts, donutPrice }: Means,
) {
  const each = donutPrice + (traits.fuse[traits.donut] ?? 0) * style.blastShare;
  let count = 0;
  for (let code = first; code !== 0; code = traits.becomes[code] ?? 0) {
    const verb = traits.becomes[code] ? VERB_BITS.turned : VERB_BITS.destroyed;
    const isProof = (traits.durability[code] ?? 0) > (traits.strength[traits.donut] ?? 0);
    if (++count > spareDonuts || isProof || !traits.allows(code, verb)) return Infinity;
  }
  return count * each;
}

/** 1 for an item that can be pushed now, more if other items must go first, and Infinity in a corner. */
function stiffness(board: Board, cell: number): number {
  const along = (offset: number) => {
    const [before, after] = [board.touchAt(cell - offset), board.touchAt(cell + offset)];
    if (before === BLOCK || after === BLOCK) return Infinity;
    return before === EMPTY && after === EMPTY ? 1 : TOLL.jammed;
  };
  return Math.min(along(1), along(board.floor.stride));
}

/** Adds to a piece's tolls the clearing of each item next to which it would annihilate or light. */
export function addHazards(pieceTolls: Int32Array, tolls: Int32Array, board: Board, piece: number): void {
  const { codes, floor } = board;
  const { traits, offsets } = floor;
  const criticalMass = traits.criticalMass[piece] ?? 0;
  const alike = (cell: number) => Number(traits.plain[codes[cell] ?? 0] === traits.plain[piece]);
  const alikeAround = (cell: number) => offsets.reduce((count, offset) => count + alike(cell + offset), 0);
  for (let cell = 0; cell < floor.size; cell++) {
    const code = codes[cell] ?? 0;
    const annihilates = code !== 0 && traits.annihilate(piece, code);
    if (!annihilates && (code === 0 || criticalMass === 0 || alike(cell) === 0)) continue;
    for (const offset of offsets) {
      const beside = cell + offset;
      if ((pieceTolls[beside] ?? NEVER) >= NEVER) continue;
      if (annihilates || 1 + alikeAround(beside) + alikeAround(cell) >= criticalMass)
        pieceTolls[beside] = (pieceTolls[beside] ?? 0) + Math.min(TOLL.stubborn, tolls[cell] ?? 0);
    }
  }
}
