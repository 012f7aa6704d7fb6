import { HOMER, sizeOfRows } from '@critical-mass/core';
import { cellsOf, contains, lineBetween, nearestIn, rectBetween, wholeOf } from '../model/geometry.ts';
import { paint, type Stroke, type Tool } from './tool.ts';

export const line: Tool = (stroke) => paint(stroke, lineBetween(stroke.from, stroke.to));

function rectOf({ rows, from, to }: Stroke) {
  const room = wholeOf(sizeOfRows(rows));
  return rectBetween(nearestIn(room, from), nearestIn(room, to));
}

export const block: Tool = (stroke) =>
  paint(stroke, stroke.glyph === HOMER ? [stroke.to] : cellsOf(rectOf(stroke)));

export const rectangle: Tool = (stroke) => {
  if (stroke.glyph === HOMER) return block(stroke);
  const rect = rectOf(stroke);
  const inside = { x: rect.x + 1, y: rect.y + 1, width: rect.width - 2, height: rect.height - 2 };
  return paint(
    stroke,
    cellsOf(rect).filter((cell) => !contains(inside, cell)),
  );
};
