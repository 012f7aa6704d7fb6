import type { Vector } from '../../discs/shapes.ts';
import { HALF_LENGTH, HALF_WIDTH } from './table.ts';

/** From a cushion's nose to the table's outer edge. */
export const RAIL = 12;

/** How the table lies on the screen. What the player reads and types is always x to the right and y up. */
export interface Orientation {
  readonly width: number;
  readonly height: number;
  /** The table's anticlockwise turn. */
  readonly angle: number;
  readonly toScreen: (vector: Vector) => Vector;
  readonly toTable: (vector: Vector) => Vector;
}

export const LEVEL: Orientation = {
  width: 2 * (HALF_LENGTH + RAIL),
  height: 2 * (HALF_WIDTH + RAIL),
  angle: 0,
  toScreen: (vector) => vector,
  toTable: (vector) => vector,
};

export const UPRIGHT: Orientation = {
  width: LEVEL.height,
  height: LEVEL.width,
  angle: Math.PI / 2,
  toScreen: ({ x, y }) => ({ x: -y, y: x }),
  toTable: ({ x, y }) => ({ x: y, y: -x }),
};
