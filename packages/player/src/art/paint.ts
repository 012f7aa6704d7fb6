import {
  FLOOR,
  glyphAt,
  HOMER,
  sameCell,
  sizeOfRows,
  type Cell,
  type Direction,
  type Kind,
  type Size,
} from '@critical-mass/core';
import { remembered } from '@critical-mass/ui/remembered.ts';
import { INK, SPRITE_SIZE, type Shape, type Sprite } from './shapes.ts';
import { HOMER_SPRITES, spriteOf, unknownSprite } from './sprites.ts';
import { EXIT_SPRITES, isWall, type Tiles } from './tiles.ts';

/** A room as it looks. It knows no rules, so it serves play, editing and thumbnails alike. */
export interface Picture {
  readonly rows: readonly string[];
  readonly kinds: readonly Kind[];
  /** Doorways to show under whatever stands there. */
  readonly exits?: readonly Cell[];
  /** The mark that blasts have left on a cell's floor. */
  readonly scorch?: (cell: Cell) => Sprite | undefined;
}

export interface Area extends Cell, Size {}

export const LETTER_FONT = '700 11px system-ui, sans-serif';

const pathOf = remembered(({ d }: Shape) => new Path2D(d));

function paintSprite(context: CanvasRenderingContext2D, { shapes, letter }: Sprite): void {
  for (const shape of shapes) {
    const path = pathOf(shape);
    if (shape.fill) {
      context.fillStyle = shape.fill;
      context.fill(path);
    }
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = shape.width ?? 1;
      context.stroke(path);
    }
  }
  if (!letter) return;
  context.font = LETTER_FONT;
  context.textAlign = 'center';
  context.fillStyle = INK;
  context.fillText(letter, 16, 21);
}

function spriteAt(picture: Picture, x: number, y: number, tiles: Tiles): Sprite | null {
  const { rows, kinds } = picture;
  const glyph = glyphAt(rows, { x, y }) ?? FLOOR;
  if (glyph === FLOOR) return null;
  if (glyph === HOMER) return HOMER_SPRITES.down;
  const kind = kinds.find((each) => each.glyph === glyph);
  if (!kind) return unknownSprite(glyph);
  if (!isWall(kind)) return spriteOf(kind, kinds);
  const joins = (dx: number, dy: number) => glyphAt(rows, { x: x + dx, y: y + dy }) === glyph;
  return tiles.wall(kind, { up: joins(0, -1), down: joins(0, 1), left: joins(-1, 0), right: joins(1, 0) });
}

function outward({ x, y }: Cell, { width }: Size): Direction {
  return x === 1 ? 'left' : x === width ? 'right' : y === 1 ? 'up' : 'down';
}

interface Options {
  /** Where the area's top left corner goes. */
  readonly origin?: Cell;
  /** What the canvas shows now. Cells that look the same in it are left alone. */
  readonly since?: Picture | null;
}

/** Paints part of a room, `scale` pixels a cell. */
export function paintArea(
  context: CanvasRenderingContext2D,
  picture: Picture,
  area: Area,
  scale: number,
  tiles: Tiles,
  { origin = { x: 0, y: 0 }, since }: Options = {},
): void {
  context.lineCap = context.lineJoin = 'round';
  // Cell edges fall on whole pixels, so that no seam shows at any pixel ratio.
  const edge = (cells: number) => Math.round(cells * scale);
  const unit = (cells: number) => (edge(cells + 1) - edge(cells)) / SPRITE_SIZE;
  for (let down = 0; down < area.height; down++) {
    for (let across = 0; across < area.width; across++) {
      const cell = { x: area.x + across, y: area.y + down };
      const sprite = spriteAt(picture, cell.x, cell.y, tiles);
      const soot = picture.scorch?.(cell);
      if (since && spriteAt(since, cell.x, cell.y, tiles) === sprite && since.scorch?.(cell) === soot)
        continue;
      context.setTransform(unit(across), 0, 0, unit(down), origin.x + edge(across), origin.y + edge(down));
      // A sprite must not spill into a neighbour, which may not be repainted when the sprite goes.
      context.save();
      context.beginPath();
      context.rect(0, 0, SPRITE_SIZE, SPRITE_SIZE);
      context.clip();
      context.fillStyle = tiles.palette.floor[(cell.x + cell.y) % 2 === 0 ? 0 : 1];
      context.fillRect(0, 0, SPRITE_SIZE, SPRITE_SIZE);
      paintSprite(context, tiles.flooring);
      if (soot) paintSprite(context, soot);
      if (picture.exits?.some((exit) => sameCell(exit, cell))) {
        paintSprite(context, EXIT_SPRITES[outward(cell, sizeOfRows(picture.rows))]);
      }
      if (sprite) paintSprite(context, sprite);
      context.restore();
    }
  }
  context.resetTransform();
}

export function wholeRoom({ rows }: Picture): Area {
  return { x: 1, y: 1, ...sizeOfRows(rows) };
}
