import { glyphAt, type Cell } from '@critical-mass/core';
import { paintArea, wholeRoom, type Picture } from './paint.ts';
import { isWall, type Tiles } from './tiles.ts';

const NEIGHBOURS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
] as const;

const blankCanvas = (width: number, height: number) =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');

/** Paints a whole room whose cells are tiny. It has thousands of them but few looks, so each look is drawn once and repeated. */
export function paintMiniature(
  context: CanvasRenderingContext2D,
  { rows, kinds }: Picture,
  scale: number,
  tiles: Tiles,
  origin: Cell,
): void {
  const walls = new Set(kinds.filter(isWall).map((kind) => kind.glyph));
  function lookOf({ x, y }: Cell): string {
    const glyph = glyphAt(rows, { x, y }) ?? '';
    const joins = walls.has(glyph)
      ? NEIGHBOURS.map(([dx, dy]) => Number(glyphAt(rows, { x: x + dx, y: y + dy }) === glyph)).join('')
      : '';
    return `${glyph}${(x + y) % 2}${joins}`;
  }

  const { width, height } = wholeRoom({ rows, kinds });
  const cellsByLook = new Map<string, [Cell, ...Cell[]]>();
  for (let y = 1; y <= height; y++) {
    for (let x = 1; x <= width; x++) {
      const look = lookOf({ x, y });
      const cells = cellsByLook.get(look);
      if (cells) cells.push({ x, y });
      else cellsByLook.set(look, [{ x, y }]);
    }
  }

  // A pattern repeats only by whole pixels, so the room is painted a little too large and then shrunk.
  const side = Math.ceil(scale);
  const [tile, room] = [blankCanvas(side, side), blankCanvas(width * side, height * side)];
  if (!tile || !room) return;
  for (const cells of cellsByLook.values()) {
    paintArea(tile, { rows, kinds }, { ...cells[0], width: 1, height: 1 }, side, tiles);
    room.fillStyle = room.createPattern(tile.canvas, 'repeat') ?? '';
    room.beginPath();
    for (const { x, y } of cells) room.rect((x - 1) * side, (y - 1) * side, side, side);
    room.fill();
  }
  context.drawImage(room.canvas, origin.x, origin.y, width * scale, height * scale);
}
