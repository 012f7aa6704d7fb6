import { distance, wallsThrough, type Disc, type Vector, type Wall } from '../../discs/shapes.ts';

// Lengths are in centimetres, from the middle of the table: x along it, and y across it and upward.
export const HALF_LENGTH = 100;
export const HALF_WIDTH = 50;
export const BALL_RADIUS = 3.4;
export const POCKET_RADIUS = 7.8;
export const CUSHION_DEPTH = 4;
/** How far from a corner the cushions end. */
const MOUTH = 11;

export interface Ball extends Disc {
  /** The cue ball is 0. */
  readonly number: number;
}

export const POCKETS: readonly Vector[] = [-1, 1].flatMap((x) =>
  [-1, 1].map((y) => ({ x: x * HALF_LENGTH, y: y * HALF_WIDTH })),
);

/** A cushion's outline along its rail, and outward from its nose: a jaw, the nose, and the other jaw. */
const profile = (half: number) => [
  { along: MOUTH - half - CUSHION_DEPTH, out: CUSHION_DEPTH },
  { along: MOUTH - half, out: 0 },
  { along: half - MOUTH, out: 0 },
  { along: half - MOUTH + CUSHION_DEPTH, out: CUSHION_DEPTH },
];

export const CUSHIONS: readonly (readonly Vector[])[] = [-1, 1].flatMap((side) => [
  profile(HALF_LENGTH).map(({ along, out }) => ({ x: along, y: side * (HALF_WIDTH + out) })),
  profile(HALF_WIDTH).map(({ along, out }) => ({ x: side * (HALF_LENGTH + out), y: along })),
]);

export const WALLS: readonly Wall[] = CUSHIONS.flatMap(wallsThrough);

export const pocketAt = (point: Vector): Vector | undefined =>
  POCKETS.find((pocket) => distance(pocket, point) < POCKET_RADIUS);
