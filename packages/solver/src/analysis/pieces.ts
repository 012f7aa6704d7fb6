import { findCells, FLOOR, glyphAt, start, type Cell, type Kind, type Setup } from '@critical-mass/core';
import type { EventPattern } from '@critical-mass/level';
import { guideOf } from '../guide.ts';
import { verified } from '../problem.ts';
import type { Solved, Verdict } from '../verdict.ts';
import { checkNeeds } from './needs.ts';
import { countdown, type Oracle } from './oracle.ts';
import { PIECES } from './tuning.ts';
import { changed, withTimeLimit } from './variants.ts';

export interface Piece {
  readonly cell: Cell;
  readonly kind: string;
  /** Whether the room without it has another best time or verdict: true or false by proof, else null. */
  readonly matters: boolean | null;
  /** Whether removing it is proved to change nothing, the idea included, or was only not found to. */
  readonly idle: 'proved' | 'unrefuted' | null;
}

export interface PiecesQuestion {
  readonly setup: Setup;
  /** The verdict on the whole room. */
  readonly verdict: Verdict;
  readonly seconds: number;
  /** Events that no known escape skips. A piece that keeps one so is not idle, even if it does not change the best time. */
  readonly guarded?: readonly EventPattern[];
}

type Weight = Pick<Piece, 'matters' | 'idle'> & { readonly isSettled: boolean };

const MATTERS: Weight = { matters: true, idle: null, isSettled: true };
const IDLE: Weight = { matters: false, idle: 'proved', isSettled: true };
const UNREFUTED: Weight = { matters: null, idle: 'unrefuted', isSettled: false };
const OPEN: Weight = { matters: null, idle: null, isSettled: false };

/** Walls and doors are the room; all else is a piece in it. */
const isPiece = (kind: Kind) => kind.touch !== 'block' || kind.criticalMass !== null || kind.chains;

/** Takes each piece out in turn, and solves what is left. Each round gives more time to those that are still open. */
export async function weighPieces(
  oracle: Oracle,
  question: PiecesQuestion,
  report: (pieces: readonly Piece[]) => void = () => undefined,
): Promise<readonly Piece[]> {
  const { setup, verdict } = question;
  const left = countdown(oracle, question.seconds);
  const ids = new Map(setup.kinds.filter(isPiece).map(({ glyph, id }) => [glyph, id]));
  const entries = findCells(setup.rows, (glyph) => ids.has(glyph)).map((cell) => ({ cell, weight: OPEN }));
  const pieces = () =>
    entries.map(({ cell, weight: { matters, idle } }) => ({
      cell,
      kind: ids.get(glyphAt(setup.rows, cell) ?? '') ?? '',
      matters,
      idle,
    }));
  const open = () => (verdict.verdict === 'unknown' ? [] : entries.filter(({ weight }) => !weight.isSettled));

  let turn = Math.min(PIECES.firstSeconds, left() / entries.length);
  for (; open().length > 0 && left() > 0; turn *= PIECES.growth) {
    for (const entry of open()) {
      if (left() === 0) break;
      entry.weight = await weigh(oracle, question, entry.cell, () => Math.min(turn, left()));
    }
    report(pieces());
  }
  return pieces();
}

async function weigh(
  oracle: Oracle,
  question: PiecesQuestion,
  cell: Cell,
  turn: () => number,
): Promise<Weight> {
  const { verdict, guarded = [] } = question;
  const setup = changed(question.setup, { cell, glyph: FLOOR });
  if (verdict.verdict !== 'solved') {
    const without = await oracle.ask({ setup, seconds: turn(), wantsAny: true });
    return { solved: MATTERS, unsolvable: IDLE, unknown: UNREFUTED }[without.verdict];
  }
  const weight = await compare(oracle, question.setup, setup, verdict, turn);
  if (!weight.idle || guarded.length === 0) return weight;
  const needs = Object.values(
    await checkNeeds(oracle, { setup, events: guarded, seconds: turn(), wantsAny: true }),
  );
  if (needs.some(({ needed }) => needed === false)) return { ...weight, idle: null, isSettled: true };
  return needs.every(({ needed }) => needed) ? weight : { ...UNREFUTED, matters: weight.matters };
}

/** Only escapes within the best time are of interest, so the time limit is brought down to it, which shortens proofs. */
async function compare(
  oracle: Oracle,
  whole: Setup,
  setup: Setup,
  best: Solved,
  turn: () => number,
): Promise<Weight> {
  const guide = guideOf(start(whole).game, best.commands);
  const within = (time: number) =>
    oracle.ask({ setup: withTimeLimit(setup, time), guide, seconds: turn(), wantsAny: true });
  const replayed = verified(start(setup).game, best.commands);
  const asQuick = replayed && replayed.time <= best.time ? replayed : await within(best.time);
  if (asQuick.verdict !== 'solved') return asQuick.verdict === 'unsolvable' ? MATTERS : OPEN;
  const quicker = asQuick.time < best.time ? asQuick : await within(best.time - 1);
  // If the whole room's best is not proved, it may be as quick as this.
  if (quicker.verdict === 'solved') return best.optimal ? MATTERS : { ...OPEN, isSettled: true };
  if (quicker.verdict === 'unknown') return UNREFUTED;
  return best.optimal ? IDLE : { ...UNREFUTED, isSettled: true };
}
