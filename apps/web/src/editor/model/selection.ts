import { findCells, FLOOR, glyphAt, HOMER, sizeOfRows, type Cell } from '@critical-mass/core';
import { turnCell, turnRows, type Turning } from '@critical-mass/level';
import type { Effect, Selection } from './effect.ts';
import { cellsOf, contains, interiorOf, nearestIn, wholeOf, type Rect } from './geometry.ts';
import { Sheet } from './sheet.ts';

export function clipOf(rows: readonly string[], { x, y, width, height }: Rect): string[] {
  return rows.slice(y - 1, y - 1 + height).map((row) => row.slice(x - 1, x - 1 + width));
}

function withoutSelection(rows: readonly string[], selection: Selection): readonly string[] {
  const { x, y, width, height, beneath } = selection;
  const lift = (row: string) => row.slice(0, x - 1) + FLOOR.repeat(width) + row.slice(x - 1 + width);
  return beneath ?? rows.map((row, top) => (top + 1 >= y && top + 1 < y + height ? lift(row) : row));
}

/** Lays rows over a room, as near to `corner` as they fit, and selects them. */
export function lay(beneath: readonly string[], clip: readonly string[], corner: Cell): Effect {
  const interior = interiorOf(sizeOfRows(beneath));
  const wanted = sizeOfRows(clip);
  const size = {
    width: Math.min(wanted.width, interior.width),
    height: Math.min(wanted.height, interior.height),
  };
  const corners = {
    ...interior,
    width: interior.width - size.width + 1,
    height: interior.height - size.height + 1,
  };
  const { x, y } = nearestIn(corners, corner);

  const sheet = new Sheet(beneath);
  const cells = cellsOf(wholeOf(size));
  // Homer goes first, so that the cell which he leaves can be drawn over.
  for (const cell of [...cells.filter((each) => glyphAt(clip, each) === HOMER), ...cells]) {
    sheet.put({ x: x + cell.x - 1, y: y + cell.y - 1 }, glyphAt(clip, cell) ?? FLOOR);
  }
  const { rows, note } = sheet.result();
  const isCropped = size.width < wanted.width || size.height < wanted.height;
  return { rows, note: isCropped ? 'cropped' : note, selection: { x, y, ...size, beneath, clip } };
}

/** Adds where each cell of the former selection has gone. */
function carrying(former: Rect, effect: Effect, turning?: Turning): Effect {
  const { x, y } = effect.selection ?? former;
  const carry = (cell: Cell) => {
    if (!contains(former, cell)) return cell;
    const inClip = { x: cell.x - former.x + 1, y: cell.y - former.y + 1 };
    const turned = turning ? turnCell(inClip, former, turning) : inClip;
    return { x: x + turned.x - 1, y: y + turned.y - 1 };
  };
  return { ...effect, carry };
}

export function moveSelection(rows: readonly string[], selection: Selection, corner: Cell): Effect {
  return carrying(
    selection,
    lay(withoutSelection(rows, selection), selection.clip ?? clipOf(rows, selection), corner),
  );
}

export function turnSelection(rows: readonly string[], selection: Selection, turning: Turning): Effect {
  const clip = turnRows(selection.clip ?? clipOf(rows, selection), turning);
  const [size, interior] = [sizeOfRows(clip), interiorOf(sizeOfRows(rows))];
  if (size.width > interior.width || size.height > interior.height)
    return { rows, selection, note: 'no-fit' };
  // It turns about its middle; truncating makes two quarter turns cancel their shifts.
  const corner = selection.freeCorner ?? selection;
  const x = corner.x + Math.trunc((selection.width - size.width) / 2);
  const y = corner.y + Math.trunc((selection.height - size.height) / 2);
  const laid = lay(withoutSelection(rows, selection), clip, { x, y });
  return carrying(
    selection,
    { ...laid, selection: laid.selection && { ...laid.selection, freeCorner: { x, y } } },
    turning,
  );
}

/** Empties a rectangle. A selection that was moved or pasted is lifted off instead, uncovering what it hid. */
export function erase(rows: readonly string[], rect: Selection): Effect {
  if (rect.beneath) {
    const uncovered = new Sheet(rect.beneath);
    const carried = rect.beneath.some((row) => row.includes(HOMER))
      ? []
      : findCells(rows, (glyph) => glyph === HOMER);
    for (const cell of carried) uncovered.put(cell, HOMER);
    return { rows: uncovered.result().rows, note: carried.length > 0 ? 'homer-stays' : undefined };
  }
  const sheet = new Sheet(rows);
  for (const cell of cellsOf(rect)) sheet.put(cell, FLOOR);
  return sheet.result();
}
