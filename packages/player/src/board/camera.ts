import type { Cell, Size } from '@critical-mass/core';
import { clamp } from '@critical-mass/ui/clamp.ts';

/** The size of a cell, and where the room's top left corner is in the viewport, in whole CSS pixels. */
export interface Camera {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
}

/** A place in the viewport, in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const SMALLEST_CELL = 2;
const LARGEST_CELL = 96;

/** A canvas that lies between device pixels is blurred. */
export const onDevicePixel = (length: number, ratio: number) => Math.round(length * ratio) / ratio;

function centred(room: Size, viewport: Size, cell: number): Camera {
  return {
    cell,
    left: Math.round((viewport.width - room.width * cell) / 2),
    top: Math.round((viewport.height - room.height * cell) / 2),
  };
}

export function fitted(room: Size, viewport: Size, margin: number): Camera {
  const widest = Math.min(
    (viewport.width - 2 * margin) / room.width,
    (viewport.height - 2 * margin) / room.height,
  );
  return centred(room, viewport, clamp(Math.floor(widest), SMALLEST_CELL, 72));
}

/** The cell under a point. It may lie outside the room. */
export function cellAt({ cell, left, top }: Camera, point: Point): Cell {
  return { x: Math.floor((point.x - left) / cell) + 1, y: Math.floor((point.y - top) / cell) + 1 };
}

export function pointIn(element: Element, event: { clientX: number; clientY: number }): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Zooms so that what was under `from` is now under `to`. */
export function zoomed(camera: Camera, wanted: number, from: Point, to: Point = from): Camera {
  const cell = clamp(Math.round(wanted), SMALLEST_CELL, LARGEST_CELL);
  const ratio = cell / camera.cell;
  return {
    cell,
    left: Math.round(to.x - (from.x - camera.left) * ratio),
    top: Math.round(to.y - (from.y - camera.top) * ratio),
  };
}

/** Where one or two fingers hold the view. */
export interface Grip {
  readonly centre: Point;
  readonly spread: number;
}

export function gripOf(fingers: Iterable<Point>): Grip {
  const [first = { x: 0, y: 0 }, second = first] = fingers;
  return {
    centre: { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 },
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  };
}

/** Pans and zooms as the fingers have moved. */
export const pinched = (camera: Camera, from: Grip, to: Grip) =>
  zoomed(
    camera,
    from.spread > 0 ? (camera.cell * to.spread) / from.spread : camera.cell,
    from.centre,
    to.centre,
  );

/** Shows nothing beyond the room's edge that it need not. */
export function settled({ cell, left, top }: Camera, room: Size, viewport: Size): Camera {
  const settle = (offset: number, slack: number) =>
    Math.round(slack >= 0 ? slack / 2 : clamp(offset, slack, 0));
  return {
    cell,
    left: settle(left, viewport.width - room.width * cell),
    top: settle(top, viewport.height - room.height * cell),
  };
}

/** Keeps part of the room in view, however far it is panned. */
export function tethered(camera: Camera, room: Size, viewport: Size): Camera {
  const keep = (offset: number, cells: number, span: number) => {
    const visible = Math.min(80, cells * camera.cell);
    return Math.round(clamp(offset, visible - cells * camera.cell, span - visible));
  };
  return {
    cell: camera.cell,
    left: keep(camera.left, room.width, viewport.width),
    top: keep(camera.top, room.height, viewport.height),
  };
}

/** Pans as little as it must to bring a cell into view. */
export function showing(camera: Camera, target: Cell, viewport: Size, margin: number): Camera {
  const { cell } = camera;
  const reach = (offset: number, index: number, span: number) =>
    Math.round(clamp(offset, margin - (index - 1) * cell, span - margin - index * cell));
  return {
    cell,
    left: reach(camera.left, target.x, viewport.width),
    top: reach(camera.top, target.y, viewport.height),
  };
}

/** Centres on a cell, as far as the room's edges allow. */
export function following(room: Size, viewport: Size, cell: number, { x, y }: Cell): Camera {
  return settled(
    { cell, left: viewport.width / 2 - (x - 0.5) * cell, top: viewport.height / 2 - (y - 0.5) * cell },
    room,
    viewport,
  );
}

export function isInView(camera: Camera, target: Cell, viewport: Size): boolean {
  const { left, top } = showing(camera, target, viewport, 0);
  return left === camera.left && top === camera.top;
}
