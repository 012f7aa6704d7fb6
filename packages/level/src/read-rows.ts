import {
  DOOR,
  FLOOR,
  glyphAt,
  HOMER,
  isCorner,
  isOnBorder,
  OUTER_WALL,
  sizeOfRows,
  type Cell,
  type Kind,
  type Size,
} from '@critical-mass/core';
import { SIDE } from './limits.ts';
import type { Place, Problem } from './problems.ts';

const ROWS: Place = { path: ['rows'] };
const at = (cells: readonly Cell[]): Place => ({ ...ROWS, cells });

export function upperAscii(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** Anything but printable ASCII with no space or small letter. Few rows have any, and the rest need no work. */
const UNUSUAL = /[^!-`{-~]/;

const lengthOf = (row: string) =>
  row.length > SIDE.max * 2 || !UNUSUAL.test(row) ? row.length : Array.from(row).length;

/** Upper case, `.` for every kind of space, and one UTF-16 unit a cell. */
export function normaliseRow(row: string): string {
  if (!UNUSUAL.test(row)) return row;
  return upperAscii(row)
    .replace(/\p{Zs}/gu, FLOOR)
    .replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd');
}

/** Checks the rows, and returns them as the nearest rectangle that the editor can show. */
export function readRows(written: readonly string[], kinds: readonly Kind[]) {
  const kept = written.slice(0, SIDE.max);
  const lengths = kept.map(lengthOf);
  const size = { width: commonest(lengths), height: written.length };
  const ragged = lengths.flatMap((length, top): Problem[] =>
    length === size.width
      ? []
      : [{ code: 'ragged-row', length, expected: size.width, place: { ...ROWS, row: top + 1 } }],
  );
  const fits = [size.width, size.height].every((side) => side >= SIDE.min && side <= SIDE.max);
  const errors: Problem[] = fits ? ragged : [{ code: 'room-size', ...size, place: ROWS }];

  const cut = kept.map((row) => normaliseRow(row.slice(0, SIDE.max * 2)).slice(0, SIDE.max));
  const width = Math.max(SIDE.min, ...cut.map((row) => row.length));
  const rows = Array.from({ length: Math.max(SIDE.min, cut.length) }, (_, top) =>
    (cut[top] ?? '').padEnd(width, OUTER_WALL),
  );
  // With the shape in doubt, so is the place of the border.
  const layout = errors.length === 0 ? [...checkHomer(rows), ...checkBorder(rows)] : [];
  return { rows, errors: [...errors, ...checkGlyphs(rows, kinds), ...layout] };
}

function commonest(values: readonly number[]): number {
  const count = (value: number) => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a))[0] ?? 0;
}

/** A pack may have four million cells, and a pattern goes through them far faster than a test of each. */
function cellsMatching(rows: readonly string[], glyph: RegExp): Cell[] {
  const { width } = sizeOfRows(rows);
  return Array.from(rows.join('').matchAll(glyph), ({ index }) => ({
    x: (index % width) + 1,
    y: Math.floor(index / width) + 1,
  }));
}

/** In reading order. */
function borderOf({ width, height }: Size): Cell[] {
  const cells: Cell[] = [];
  for (let y = 1; y <= height; y++) {
    const stride = y === 1 || y === height ? 1 : width - 1;
    for (let x = 1; x <= width; x += stride) cells.push({ x, y });
  }
  return cells;
}

function checkGlyphs(rows: readonly string[], kinds: readonly Kind[]): Problem[] {
  const known = new Set([FLOOR, HOMER, ...kinds.map((kind) => kind.glyph)]);
  const strangers = new Map<string, Cell[]>();
  const escapes = [...known].map((glyph) => `\\u${glyph.charCodeAt(0).toString(16).padStart(4, '0')}`);
  for (const cell of cellsMatching(rows, new RegExp(`[^${escapes.join('')}]`, 'g'))) {
    const glyph = glyphAt(rows, cell) ?? '';
    if (!strangers.has(glyph)) strangers.set(glyph, []);
    strangers.get(glyph)?.push(cell);
  }
  return [...strangers].map(([glyph, cells]) => ({ code: 'unknown-glyph', glyph, place: at(cells) }));
}

function checkHomer(rows: readonly string[]): Problem[] {
  const homers = cellsMatching(rows, new RegExp(HOMER, 'g'));
  if (homers.length === 0) return [{ code: 'no-homer', place: ROWS }];
  if (homers.length === 1) return [];
  return [
    { code: 'many-homers', count: homers.length, place: at([...homers.slice(1), ...homers.slice(0, 1)]) },
  ];
}

function checkBorder(rows: readonly string[]): Problem[] {
  const size = sizeOfRows(rows);
  const doors = cellsMatching(rows, new RegExp(DOOR, 'g'));
  const faults = {
    'border-hole': borderOf(size).filter(
      (cell) => glyphAt(rows, cell) !== OUTER_WALL && glyphAt(rows, cell) !== DOOR,
    ),
    'door-inside': doors.filter((cell) => !isOnBorder(size, cell)),
    'door-in-corner': doors.filter((cell) => isCorner(size, cell)),
  };
  const problems = (Object.keys(faults) as (keyof typeof faults)[])
    .filter((code) => faults[code].length > 0)
    .map((code): Problem => ({ code, place: at(faults[code]) }));
  return doors.length === 0 ? [...problems, { code: 'no-door', place: ROWS }] : problems;
}
