import { clamp } from '@critical-mass/ui/clamp.ts';
import type { Point } from '../../kit/Canvas.tsx';
import { boundsOf, type Cell, type Plane } from './plane.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The place on the plane at the middle of the picture, and the side of a cell in the picture's units. */
export interface Camera extends Point {
  readonly scale: number;
}

const LARGEST = 48;
const SMALLEST = 2 ** -20;
/** A small pattern gets room to grow. */
const LARGEST_FITTED = 16;

export function fitted(plane: Plane, { width, height }: Size): Camera {
  const { left, top, right, bottom } = boundsOf(plane) ?? { left: 0, top: 0, right: 0, bottom: 0 };
  const scale = 0.88 * Math.min(width / (right - left + 1), height / (bottom - top + 1));
  return { x: (left + right + 1) / 2, y: (top + bottom + 1) / 2, scale: Math.min(scale, LARGEST_FITTED) };
}

export function placeAt(camera: Camera, { width, height }: Size, point: Point): Point {
  return {
    x: camera.x + (point.x - width / 2) / camera.scale,
    y: camera.y + (point.y - height / 2) / camera.scale,
  };
}

export const cellOf = ({ x, y }: Point): Cell => ({ x: Math.floor(x), y: Math.floor(y) });

/** The place `about` stays where it is in the picture. */
export function zoomed(camera: Camera, factor: number, about: Point = camera): Camera {
  const scale = clamp(camera.scale * factor, SMALLEST, LARGEST);
  const share = camera.scale / scale;
  return { x: about.x + (camera.x - about.x) * share, y: about.y + (camera.y - about.y) * share, scale };
}

/** Moves no more than it must to have a cell in view. */
export function showing(camera: Camera, { width, height }: Size, cell: Cell): Camera {
  const near = (at: number, target: number, side: number) => {
    const reach = side / 2 / camera.scale - 1.5;
    return clamp(at, target + 0.5 - reach, target + 0.5 + reach);
  };
  return { ...camera, x: near(camera.x, cell.x, width), y: near(camera.y, cell.y, height) };
}
