import { distance, FLOOR, HOMER, itemAt, sameCell } from '@critical-mass/core';
import type { Cell, Game, Kind, Outcome, Size } from '@critical-mass/core';
import type { Colors } from 'picocolors/types';

/** A glyph and a countdown digit, which also makes the cell about square. */
export const CELL_WIDTH = 2;

const KIND_COLOURS = new Map<string, Exclude<keyof Colors, 'isColorSupported'>>([
  ['outer-wall', 'gray'],
  ['inner-wall', 'blue'],
  ['door', 'greenBright'],
  ['crate', 'yellow'],
  ['beer', 'green'],
  ['donut', 'magentaBright'],
  ['mars', 'red'],
  ['jupiter', 'redBright'],
  ['saturn', 'cyan'],
]);

export function paintGlyph({ id, glyph, color }: Kind, colours: Colors): string {
  if (!color || !colours.isColorSupported) return colours[KIND_COLOURS.get(id) ?? 'magenta'](glyph);
  // The 6 × 6 × 6 palette, which unlike true colour works in nearly every terminal.
  const shade = (at: number) => Math.round(parseInt(color.slice(at, at + 2), 16) / 51);
  return `\u001b[38;5;${16 + 36 * shade(1) + 6 * shade(3) + shade(5)}m${glyph}\u001b[39m`;
}

export const paintHomer = (colours: Colors) => colours.bold(colours.yellowBright(HOMER));

/** The part of the room around Homer that fits in `view` cells. */
export function boardLines({ game, events }: Outcome, view: Size, colours: Colors): string[] {
  const blasts = events.filter((event) => event.type === 'exploded');
  const columns = around(game.homer.x, view.width, game.world.width);
  return around(game.homer.y, view.height, game.world.height).map((y) => {
    const cells = columns.map((x) => {
      const wasHit = blasts.some((blast) => distance(blast.cell, { x, y }) <= blast.strength);
      const floor = wasHit ? colours.red(FLOOR) : colours.dim(FLOOR);
      return (glyphOf(game, { x, y }, colours) ?? floor) + countdownOf(game, { x, y }, colours);
    });
    return cells.join('');
  });
}

function around(centre: number, count: number, total: number): number[] {
  const first = Math.max(1, Math.min(centre - Math.floor(count / 2), total - count + 1));
  return Array.from({ length: count }, (_, index) => first + index);
}

function glyphOf(game: Game, cell: Cell, colours: Colors): string | null {
  if (sameCell(cell, game.homer)) return paintHomer(colours);
  const item = itemAt(game, cell);
  return item && paintGlyph(item.kind, colours);
}

function countdownOf(game: Game, cell: Cell, colours: Colors): string {
  const explodesAt = itemAt(game, cell)?.explodesAt ?? null;
  if (explodesAt === null) return ' ';
  const left = explodesAt - game.time;
  return colours.bgRed(colours.whiteBright(left > 9 ? '*' : String(left)));
}
