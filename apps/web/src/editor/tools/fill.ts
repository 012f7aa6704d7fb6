import { cellIndex, DIRECTIONS, glyphAt, HOMER, neighbour, sizeOfRows } from '@critical-mass/core';
import { contains, interiorOf } from '../model/geometry.ts';
import { paint, type Tool } from './tool.ts';

/** Replaces the touching cells that hold the same thing as the one under the pointer. */
export const fill: Tool = (stroke) => {
  const { rows, to, glyph } = stroke;
  const size = sizeOfRows(rows);
  const interior = interiorOf(size);
  if (glyph === HOMER || !contains(interior, to)) return paint(stroke, [to]);
  const region = new Map([[cellIndex(size, to), to]]);
  for (const cell of region.values()) {
    for (const next of DIRECTIONS.map((direction) => neighbour(cell, direction))) {
      if (contains(interior, next) && glyphAt(rows, next) === glyphAt(rows, to))
        region.set(cellIndex(size, next), next);
    }
  }
  return paint(stroke, [...region.values()]);
};
