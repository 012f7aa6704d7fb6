import { wallsThrough } from '../shapes.ts';

export const disc = (x, y, vx = 0, vy = 0, radius = 1, mass = 1) => ({ x, y, vx, vy, radius, mass });

export const walls = (...points) => wallsThrough(points.map(([x, y]) => ({ x, y })));

/** Discs of radius 1 at rest, in rows that start at the origin. */
export const block = (count, columns, spacing = 2.2) =>
  Array.from({ length: count }, (_, i) => disc((i % columns) * spacing, Math.floor(i / columns) * spacing));

const sum = (discs, each) => discs.reduce((total, one) => total + each(one), 0);

export const energy = (discs) => sum(discs, ({ vx, vy, mass }) => (mass * (vx * vx + vy * vy)) / 2);

export const momentum = (discs) => ({
  x: sum(discs, ({ vx, mass }) => mass * vx),
  y: sum(discs, ({ vy, mass }) => mass * vy),
});
