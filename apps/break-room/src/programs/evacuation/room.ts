import type { Random } from '@critical-mass/random';
import { wallsThrough, type Vector, type Wall } from '../../discs/shapes.ts';

/** In metres. The door is in the middle of the right-hand wall. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly door: number;
}

export const HALL = { width: 20, height: 14 };

export const exitOf = ({ width, height }: Room): Vector => ({ x: width, y: height / 2 });

export function wallsOf({ width, height, door }: Room): Wall[] {
  return wallsThrough([
    { x: width, y: (height - door) / 2 },
    { x: width, y: 0 },
    { x: 0, y: 0 },
    { x: 0, y: height },
    { x: width, y: height },
    { x: width, y: (height + door) / 2 },
  ]);
}

/** Places at which nobody touches anybody: the room is cut into cells, and each person gets one. */
export function scatter({ width, height }: Room, count: number, radius: number, random: Random): Vector[] {
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const rows = Math.ceil(count / columns);
  const [wide, high] = [width / columns, height / rows];
  if (Math.min(wide, high) < 2 * radius)
    throw new RangeError(`${count} people of that size do not fit in the room.`);
  return random
    .shuffled(Array.from({ length: columns * rows }, (_, cell) => cell))
    .slice(0, count)
    .map((cell) => ({
      x: (cell % columns) * wide + random.uniform(radius, wide - radius),
      y: Math.floor(cell / columns) * high + random.uniform(radius, high - radius),
    }));
}
