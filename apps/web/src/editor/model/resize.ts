import {
  DOOR,
  findCells,
  FLOOR,
  glyphAt,
  HOMER,
  isOnBorder,
  OUTER_WALL,
  sizeOfRows,
  type Cell,
  type Size,
} from '@critical-mass/core';
import type { Effect } from './effect.ts';
import { cellsOf, contains, interiorOf, nearestIn } from './geometry.ts';
import { Sheet } from './sheet.ts';

/** The part of the room that stays put, on each axis: 0 is the left or top, 0.5 the middle, 1 the far side. */
export type Anchor = Cell;

/** Pieces beyond the new border are cut off. Homer and the doors move with it instead. */
export function resize(rows: readonly string[], size: Size, anchor: Anchor): Effect {
  const old = sizeOfRows(rows);
  const shift = {
    x: Math.trunc((size.width - old.width) * anchor.x),
    y: Math.trunc((size.height - old.height) * anchor.y),
  };
  const shifted = ({ x, y }: Cell) => ({ x: x + shift.x, y: y + shift.y });
  const interior = interiorOf(size);
  const wall = OUTER_WALL.repeat(size.width);
  const floor = OUTER_WALL + FLOOR.repeat(interior.width) + OUTER_WALL;
  const sheet = new Sheet([wall, ...Array<string>(interior.height).fill(floor), wall]);

  let note: Effect['note'];
  for (const cell of cellsOf(interiorOf(old))) {
    const glyph = glyphAt(rows, cell) ?? FLOOR;
    if (glyph === FLOOR || glyph === HOMER) continue;
    if (contains(interior, shifted(cell))) sheet.put(shifted(cell), glyph);
    else note = 'cropped';
  }
  const carry = (cell: Cell): Cell => {
    if (!isOnBorder(old, cell)) return shifted(cell);
    const along = nearestIn(interior, shifted(cell));
    if (cell.x === 1 || cell.x === old.width) return { x: cell.x === 1 ? 1 : size.width, y: along.y };
    return { x: along.x, y: cell.y === 1 ? 1 : size.height };
  };
  for (const door of findCells(rows, (glyph) => glyph === DOOR).filter((cell) => isOnBorder(old, cell)))
    sheet.put(carry(door), DOOR);
  for (const homer of findCells(rows, (glyph) => glyph === HOMER)
    .slice(0, 1)
    .map(shifted)) {
    if (!contains(interior, homer)) note = 'homer-moved';
    sheet.put(nearestFree(sheet, homer), HOMER);
  }
  return { rows: sheet.result().rows, note, carry };
}

function nearestFree(sheet: Sheet, wanted: Cell): Cell {
  const interior = interiorOf(sheet.size);
  const away = ({ x, y }: Cell) => Math.hypot(x - wanted.x, y - wanted.y);
  const free = cellsOf(interior).filter((cell) => sheet.at(cell) === FLOOR);
  return free.sort((a, b) => away(a) - away(b))[0] ?? nearestIn(interior, wanted);
}
