import { eachCell } from '../plane.ts';

/** The live cells as "x,y", in order, moved by the given amount. */
export function namesOf(plane, right = 0, down = 0) {
  const names = [];
  for (const tile of plane.values()) eachCell(tile, (x, y) => names.push(`${x + right},${y + down}`));
  return names.sort();
}
