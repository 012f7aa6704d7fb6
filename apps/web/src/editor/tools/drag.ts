import {
  DOOR,
  FLOOR,
  glyphAt,
  HOMER,
  isInside,
  isOnBorder,
  OUTER_WALL,
  sameCell,
  sizeOfRows,
  type Cell,
} from '@critical-mass/core';
import { nearestDoorway } from '../model/geometry.ts';
import { Sheet } from '../model/sheet.ts';
import { paint, type Tool } from './tool.ts';

export function isMovable(rows: readonly string[], cell: Cell): boolean {
  const glyph = glyphAt(rows, cell) ?? FLOOR;
  return glyph !== FLOOR && !(glyph === OUTER_WALL && isOnBorder(sizeOfRows(rows), cell));
}

/** Drops a new piece from the palette. A door goes to the nearest wall. */
export const place: Tool = (stroke) => {
  const size = sizeOfRows(stroke.rows);
  if (!isInside(size, stroke.to)) return { rows: stroke.rows };
  const target = stroke.glyph === DOOR ? nearestDoorway(size, stroke.to) : stroke.to;
  return { ...paint(stroke, [target]), target };
};

/** Moves a piece. It changes places with one that is in the way, and is removed if dropped outside. */
export const move: Tool = ({ rows, from, to }) => {
  if (!isMovable(rows, from)) return { rows };
  const sheet = new Sheet(rows);
  const glyph = sheet.at(from) ?? FLOOR;
  if (!isInside(sheet.size, to)) {
    sheet.put(from, FLOOR);
    return sheet.result();
  }
  const target = glyph === DOOR ? nearestDoorway(sheet.size, to) : to;
  const displaced = sheet.at(target) ?? FLOOR;
  if (sameCell(from, target)) return { rows, target };
  if (glyph !== DOOR && isOnBorder(sheet.size, target)) return { rows, note: 'border', target };

  if (displaced === HOMER) sheet.put(from, HOMER);
  if (sheet.put(target, glyph) && displaced !== HOMER)
    sheet.put(from, glyph === DOOR && displaced !== DOOR ? FLOOR : displaced);
  const carry = (cell: Cell) => (sameCell(cell, from) ? target : sameCell(cell, target) ? from : cell);
  return { ...sheet.result(), target, carry };
};
