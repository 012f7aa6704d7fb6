import type { Direction, Kind } from '@critical-mass/core';
import { box, flat, INK, line, SHADE, type Shape, type Sprite, type Theme } from './shapes.ts';

export interface Palette {
  /** The two squares of the chequer. */
  readonly floor: readonly [string, string];
  readonly outer: string;
  /** The outer wall's edge and ornament. */
  readonly trim: string;
  readonly inner: string;
}

/** A look as it is drawn: colours for each theme, and patterns that repeat from cell to cell. */
export interface Design extends Record<Theme, Palette> {
  readonly flooring: readonly Shape[];
  /** A path that is stroked on the outer wall. */
  readonly plating: string;
  /** The joints of the inner wall. It is masonry in every look, so that what can be broken is known at a glance. */
  readonly bond: string;
}

/** The sides on which a cell has a neighbour of its own kind. */
export type Joins = Readonly<Record<Direction, boolean>>;

/** The floor and the walls of one look in one theme. */
export interface Tiles {
  readonly palette: Palette;
  readonly flooring: Sprite;
  wall(kind: Kind, joins: Joins): Sprite;
}

export type Look = Readonly<Record<Theme, Tiles>>;

export const UNJOINED: Joins = { up: false, down: false, left: false, right: false };

export const isWall = (kind: Kind) => kind.id === 'outer-wall' || kind.id === 'inner-wall';

/** A number below 16 that names the sides. */
const sidesOf = ({ up, down, left, right }: Joins) => +up + 2 * +down + 4 * +left + 8 * +right;

const CELL = box(0, 0, 32, 32);

/** A strip along each open side. That at the foot may be deeper, as the wall's front. */
const edges = ({ up, down, left, right }: Joins, width: number, foot = width) =>
  [
    up ? '' : box(0, 0, 32, width),
    down ? '' : box(0, 32 - foot, 32, foot),
    left ? '' : box(0, 0, width, 32),
    right ? '' : box(32 - width, 0, width, 32),
  ].join('');

function tilesOf({ flooring, plating, bond }: Design, palette: Palette): Tiles {
  const steel = (joins: Joins) => [
    flat(CELL, palette.outer),
    line(plating, `${palette.trim}47`, 1.6),
    flat(edges(joins, 1.6, 3.4), palette.trim),
  ];
  const masonry = (joins: Joins, colour: string) => [
    flat(CELL, colour),
    line(bond, `${INK}70`, 1.2),
    flat(edges(joins, 0, 5), SHADE),
    flat(edges(joins, 1.6), INK),
  ];
  const walls = new Map<string, Sprite>();
  return {
    palette,
    flooring: { shapes: flooring },
    wall({ id, color }, joins) {
      const key = `${id} ${color ?? ''} ${sidesOf(joins)}`;
      const sprite = walls.get(key) ?? {
        shapes: id === 'outer-wall' ? steel(joins) : masonry(joins, color ?? palette.inner),
      };
      walls.set(key, sprite);
      return sprite;
    },
  };
}

export const makeLook = (design: Design): Look => ({
  light: tilesOf(design, design.light),
  dark: tilesOf(design, design.dark),
});

export const PLAIN_LOOK = makeLook({
  light: { floor: ['#eef1e4', '#e5e9d8'], outer: '#1d3a38', trim: '#577573', inner: '#728784' },
  dark: { floor: ['#617976', '#5a716e'], outer: '#112324', trim: '#7f9a9b', inner: '#ccd7cd' },
  flooring: [],
  plating: 'M8 8h.4M24 8h.4M8 22h.4M24 22h.4',
  bond: 'M0 0h32M0 11h32M0 21h32M0 32h32M16 0v11M8 11v10M24 11v10M16 21v11',
});

const exit = (chevrons: string): Sprite => ({
  shapes: [flat(CELL, '#12a150'), flat(box(2.5, 2.5, 27, 27, 3), '#35d67c'), line(chevrons, '#fff', 3.4)],
});

/** An open doorway, with chevrons that point out of the room. */
export const EXIT_SPRITES: Record<Direction, Sprite> = {
  left: exit('M15 9l-7 7 7 7M24 9l-7 7 7 7'),
  right: exit('M17 9l7 7-7 7M8 9l7 7-7 7'),
  up: exit('M9 15l7-7 7 7M9 24l7-7 7 7'),
  down: exit('M9 17l7 7 7-7M9 8l7 7 7-7'),
};
