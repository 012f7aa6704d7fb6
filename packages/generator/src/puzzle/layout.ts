import { FLOOR, OUTER_WALL } from '@critical-mass/core';
import { BEER, CRATE, DONUT, JUPITER, SATURN } from '../glyphs.ts';

/** A small room, as its glyphs in reading order. A _place_ is an index among them. */
export interface Layout {
  readonly width: number;
  readonly glyphs: readonly string[];
  /** What Homer starts with. */
  readonly donuts: number;
}

export const PIECES = [JUPITER, SATURN, CRATE, BEER, DONUT];

export function placesOf({ glyphs }: Layout, wanted: readonly string[]): number[] {
  const places: number[] = [];
  for (let place = 0; place < glyphs.length; place++)
    if (wanted.includes(glyphs[place] ?? '')) places.push(place);
  return places;
}

export const redrawn = (layout: Layout, place: number, glyph: string): Layout => ({
  ...layout,
  glyphs: layout.glyphs.with(place, glyph),
});

export const touching = ({ width }: Layout, place: number) => [
  place - width,
  place + width,
  place - 1,
  place + 1,
];

export function isInside({ width, glyphs }: Layout, place: number): boolean {
  return place > width && place < glyphs.length - width && (place + 1) % width > 1;
}

/** Walls up the floor that touches nothing but walls and more such floor. */
export function withoutPockets(layout: Layout): Layout {
  const { glyphs } = layout;
  const kept = new Set(
    glyphs.flatMap((glyph, place) => (glyph === FLOOR || glyph === OUTER_WALL ? [] : place)),
  );
  for (const place of kept)
    for (const next of touching(layout, place)) if (glyphs[next] === FLOOR) kept.add(next);
  return { ...layout, glyphs: glyphs.map((glyph, place) => (kept.has(place) ? glyph : OUTER_WALL)) };
}

const LEAST_SIDE = 5;

/** The rows, with no more solid wall round them than a border. */
export function rowsOf({ width, glyphs }: Layout): string[] {
  const rows = Array.from({ length: glyphs.length / width }, (_, y) =>
    glyphs.slice(y * width, (y + 1) * width),
  );
  const transposed = (lines: string[][]) =>
    (lines[0] ?? []).map((_, at) => lines.map((line) => line[at] ?? OUTER_WALL));
  return transposed(trimmed(transposed(trimmed(rows)))).map((row) => row.join(''));
}

function trimmed(lines: string[][]): string[][] {
  const isSolid = (line?: string[]) => line?.every((glyph) => glyph === OUTER_WALL);
  if (lines.length <= LEAST_SIDE) return lines;
  if (isSolid(lines[0]) && isSolid(lines[1])) return trimmed(lines.slice(1));
  return isSolid(lines.at(-1)) && isSolid(lines.at(-2)) ? trimmed(lines.slice(0, -1)) : lines;
}
