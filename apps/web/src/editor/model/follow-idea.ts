import { findCells, glyphAt, sameCell, type Cell } from '@critical-mass/core';
import { makeEvent, parseEvent, type Draft, type Verb } from '@critical-mass/level';

/** Where an edit takes what was on a cell. */
export type Carry = (cell: Cell) => Cell;

/** An event whose piece has gone. It may come back: pasted, drawn again, or uncovered. */
export interface Stray {
  readonly verb: Verb;
  readonly kind: string;
  readonly cell: Cell;
  /** Its place in reading order among the pieces of its kind that went together, and their number. */
  readonly rank: number;
  readonly among: number;
}

type Room = Pick<Draft, 'rows' | 'kinds'>;

const kindAt = ({ rows, kinds }: Room, cell: Cell) =>
  kinds.find(({ glyph }) => glyph === glyphAt(rows, cell))?.id;

/** The cells at which `room` has a kind and `other` has not. */
function onlyIn(room: Room, other: Room, id: string): Cell[] {
  const glyph = room.kinds.find((kind) => kind.id === id)?.glyph;
  return findCells(room.rows, (each) => each === glyph).filter((cell) => kindAt(other, cell) !== id);
}

/**
 * The idea of a room after an edit, with each event on its own piece still. Without `carry`, a piece has moved if as
 * many of its kind have appeared as have gone.
 */
export function followIdea(
  before: Draft,
  after: Room,
  strays: readonly Stray[],
  carry?: Carry,
): { idea: string[]; strays: Stray[] } {
  const lost: Stray[] = [];
  const findAgain = (stray: Stray): Cell | undefined => {
    const appeared = onlyIn(after, before, stray.kind);
    const isUncovered = appeared.some((cell) => sameCell(cell, stray.cell));
    if (!carry && appeared.length === stray.among) return appeared[stray.rank];
    return isUncovered ? stray.cell : undefined;
  };
  const place = (stray: Stray): string[] => {
    const cell = findAgain(stray);
    if (!cell) lost.push(stray);
    return cell ? [makeEvent({ verb: stray.verb, cell })] : [];
  };

  const kept = before.idea.flatMap((text) => {
    const parsed = parseEvent(text, before);
    if (!parsed.ok) return text;
    const { verb, kind: named, cell } = parsed.event;
    const kind = cell && kindAt(before, cell);
    if (!kind) return named === undefined || after.kinds.some(({ id }) => id === named) ? text : [];
    const target = carry?.(cell) ?? cell;
    if (kindAt(after, target) === kind) return makeEvent({ verb, cell: target });
    const gone = onlyIn(before, after, kind);
    return place({
      verb,
      kind,
      cell,
      rank: gone.findIndex((each) => sameCell(each, cell)),
      among: gone.length,
    });
  });
  return { idea: [...new Set([...kept, ...strays.flatMap(place)])], strays: lost };
}
