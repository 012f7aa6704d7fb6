import { isInside, sizeOfRows } from '@critical-mass/core';
import { contains, interiorOf, nearestIn, rectBetween } from '../model/geometry.ts';
import { moveSelection } from '../model/selection.ts';
import type { Tool } from './tool.ts';

/** Drags the selection if it starts inside it, and otherwise draws a new one. */
export const select: Tool = ({ rows, selection, isHolding, from, to }) => {
  if (selection && (isHolding || contains(selection, from))) {
    return moveSelection(rows, selection, { x: selection.x + to.x - from.x, y: selection.y + to.y - from.y });
  }
  const size = sizeOfRows(rows);
  if (!isInside(size, from) && !isInside(size, to)) return { rows, selection: null };
  const interior = interiorOf(size);
  return { rows, selection: rectBetween(nearestIn(interior, from), nearestIn(interior, to)) };
};
