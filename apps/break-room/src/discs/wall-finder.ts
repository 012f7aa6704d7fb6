import type { Vector, Wall } from './shapes.ts';

/** Most discs are far from most walls, and the walls' bounding boxes tell so cheaply. */
export class WallFinder {
  /** The left, right, top and bottom of each wall. */
  private readonly boxes: number[] = [];

  constructor(walls: readonly Wall[]) {
    for (const { from, to } of walls) {
      this.boxes.push(
        Math.min(from.x, to.x),
        Math.max(from.x, to.x),
        Math.min(from.y, to.y),
        Math.max(from.y, to.y),
      );
    }
  }

  /** The index of the next wall, from `first` on, that may be within `reach` of a point, or -1. */
  next(first: number, { x, y }: Vector, reach: number): number {
    const { boxes } = this;
    const left = x - reach;
    const right = x + reach;
    const top = y - reach;
    const bottom = y + reach;
    for (let at = 4 * first; at < boxes.length; at += 4) {
      if (right < (boxes[at] ?? 0) || left > (boxes[at + 1] ?? 0)) continue;
      if (bottom >= (boxes[at + 2] ?? 0) && top <= (boxes[at + 3] ?? 0)) return at / 4;
    }
    return -1;
  }
}
