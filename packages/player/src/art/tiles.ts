import type { Direction, Kind } from '@critical-mass/core';
import { box, flat, INK, line, type Shape, type Theme } from './shapes.ts';
import type { Sprite } from './sprites.ts';

export const FLOOR_COLOURS: Record<Theme, readonly [string, string]> = {
  light: ['#eef0e2', '#e4e8d7'],
  dark: ['#3a4b48', '#354542'],
};

/** The sides on which a wall has a neighbour of its own kind. */
export type Joins = Readonly<Record<Direction, boolean>>;

export const UNJOINED: Joins = { up: false, down: false, left: false, right: false };

export const isWall = (kind: Kind) => kind.id === 'outer-wall' || kind.id === 'inner-wall';

/** A slab that stops `gap` short of each open side, and runs on into its neighbours. */
function slab(joins: Joins, gap: number, foot = gap): string {
  const left = joins.left ? 0 : gap;
  const top = joins.up ? 0 : gap;
  return box(left, top, 32 - left - (joins.right ? 0 : gap), 32 - top - (joins.down ? 0 : foot));
}

function steel(joins: Joins, theme: Theme): Shape[] {
  const [face, edge] = theme === 'dark' ? ['#1d2b2d', '#62807d'] : ['#4a6563', '#2d403f'];
  return [
    flat(slab(joins, 0), edge),
    flat(slab(joins, 1.6, 4), face),
    line('M8 8h.1M24 8h.1M8 22h.1M24 22h.1', 'rgb(255 255 255 / 20%)', 2.2),
  ];
}

function bricks(joins: Joins, colour: string): Shape[] {
  const [from, to] = [joins.left ? 0 : 2.6, joins.right ? 32 : 29.4];
  const course = (y: number) => box(from, y, to - from, 1.2);
  const joints = box(15.4, 2.6, 1.2, 6.4) + box(7.4, 10.2, 1.2, 8.8) + box(23.4, 10.2, 1.2, 8.8);
  const lower = box(15.4, 20.2, 1.2, joins.down ? 11 : 6) + (joins.down ? course(30.4) : '');
  return [
    flat(slab(joins, 1), INK),
    flat(slab(joins, 2.6), colour),
    flat(course(9) + course(19) + joints + lower, 'rgb(27 36 38 / 38%)'),
    ...(joins.down ? [] : [flat(box(from, 26.2, to - from, 3.2), 'rgb(0 0 0 / 28%)')]),
  ];
}

const walls = new Map<string, Sprite>();

export function wallSprite(kind: Kind, joins: Joins, theme: Theme): Sprite {
  const sides = +joins.up + 2 * +joins.down + 4 * +joins.left + 8 * +joins.right;
  const key = `${kind.id} ${kind.color ?? ''} ${sides} ${theme}`;
  const sprite = walls.get(key) ?? {
    shapes: kind.id === 'outer-wall' ? steel(joins, theme) : bricks(joins, kind.color ?? '#9fb0ad'),
  };
  walls.set(key, sprite);
  return sprite;
}

const exit = (chevrons: string): Sprite => ({
  shapes: [
    flat(box(0, 0, 32, 32), '#12a150'),
    flat(box(2.5, 2.5, 27, 27, 3), '#35d67c'),
    line(chevrons, '#fff', 3.4),
  ],
});

/** An open doorway, with chevrons that point out of the room. */
export const EXIT_SPRITES: Record<Direction, Sprite> = {
  left: exit('M15 9l-7 7 7 7M24 9l-7 7 7 7'),
  right: exit('M17 9l7 7-7 7M8 9l7 7-7 7'),
  up: exit('M9 15l7-7 7 7M9 24l7-7 7 7'),
  down: exit('M9 17l7 7 7-7M9 8l7 7 7-7'),
};
