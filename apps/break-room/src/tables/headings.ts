import { excerpt } from '../kit/outcome.ts';
import { isBotched, readCell } from './cell.ts';
import { usualLength, type Row, type Separator } from './records.ts';
import { markOf, type TableOptions } from './table.ts';

export interface Headings {
  /** The numbers of the rows above the data: titles, remarks and the header. */
  readonly rows: readonly number[];
  /** The last of them, which is the one that could be mistaken. */
  readonly last: string;
  readonly names: readonly string[];
  /** A lone year in the first row of a table with no header, as in `Name, 2024`. */
  readonly year: string | undefined;
  /** The most cells that a row should have. */
  readonly width: number;
  /** Numbers alone, with no header and no labels. */
  readonly isBare: boolean;
}

const yearsIn = (row: Row | undefined) =>
  row?.cells.filter((cell) => /^(19|20)\d\d$/.test(cell)).map(Number) ?? [];

/** Such as `Date:, 2026-01-05` or `Sales, 2026`. It is as wide as a header, but names no columns. */
const isRemark = ({ cells }: Row) => cells.some((cell) => cell.endsWith(':') || /^\d[\d\s./:-]*$/.test(cell));

/** Years side by side, or after a word, above numbers that are no years. */
function isYears(row: Row | undefined, next: Row | undefined): boolean {
  if (!row || !next || yearsIn(next).length > 0) return false;
  const years = yearsIn(row);
  const isRun = years.length > 1 && years.every((year, index) => year === (years[0] ?? 0) + index);
  return isRun && years.length === row.cells.filter((cell) => /\d/.test(cell)).length;
}

/** A first row of data whose numbers are all bad has only words, like a heading. It shows by lying right under a header. */
function isSpoiltData(
  row: Row | undefined,
  above: Row | undefined,
  numeric: readonly number[],
  width: number,
): boolean {
  if (!row || !above || isRemark(above) || above.filled < width || row.cells.length !== width) return false;
  const labels = row.cells.filter((_, column) => !numeric.includes(column));
  // A row of units leaves the columns of labels empty, and holds no number that stands by itself.
  if (labels.length > 0 && labels.every(Boolean)) return true;
  return numeric.some((column) => /^\P{L}*\d|\s-?\d+[.,]\d/u.test(row.cells[column] ?? ''));
}

/** What most rows of numbers are like: their count of cells, and the columns that hold the numbers. */
interface Body {
  readonly usual: number;
  readonly numeric: readonly number[];
}

/** How many rows lie above the data. A row that might be data stays data, where a bad cell gets named. */
function countHeadings(rows: readonly Row[], { usual, numeric }: Body, options: TableOptions): number {
  const isValue = (cell = '') => readCell(cell, markOf(options)) !== null || isBotched(cell);
  const isWords = ({ cells }: Row) =>
    !cells.some(isValue) ||
    (cells.length !== usual && /^[#\p{L}]/u.test(cells[0] ?? '') && !isValue(cells[0]));
  const firstFull = rows.findIndex(
    (row) => !isWords(row) && numeric.every((column) => isValue(row.cells[column])),
  );
  let count =
    rows.slice(0, firstFull < 0 ? rows.findIndex((row) => !isWords(row)) : firstFull).findLastIndex(isWords) +
    1;
  for (let at = count - 1; at > 0 && rows[at - 1]?.number === (rows[at]?.number ?? 0) - 1; at--)
    if (isSpoiltData(rows[at], rows[at - 1], numeric, usual)) count = at;
  const hasWordHeader = (rows[count - 1]?.filled ?? 0) >= Math.max(numeric.length, 1);
  if (!hasWordHeader && (options.hasHeader || isYears(rows[count], rows[count + 1]))) count++;
  return count;
}

/** The row that names the columns. */
function headerAmong(
  above: readonly Row[],
  data: readonly Row[],
  { usual, numeric }: Body,
  separator: Separator,
): Row | undefined {
  const isHeader = ({ cells, filled }: Row) =>
    (filled > 1 || numeric.length === 1) &&
    // The second is how decimal commas look in a file that commas also separate.
    (data.some((row) => row.cells.length === cells.length) ||
      (separator === ',' && filled > 1 && usual === 2 * filled));
  // Of a row of names and a row of units, the names come first; of a title and one name, the name comes last.
  const [upper, lower] = above.slice(-2).filter(isHeader);
  return upper &&
    lower?.number === upper.number + 1 &&
    upper.filled >= Math.max(lower.filled, 2) &&
    !isRemark(upper)
    ? upper
    : (lower ?? upper);
}

/** Tells the rows above the data from the data. */
export function headingsOf(rows: readonly Row[], separator: Separator, options: TableOptions): Headings {
  const isNumber = (cell = '') => readCell(cell, markOf(options)) !== null;
  const body = rows.filter(({ cells }) => cells.some(isNumber));
  const usual = usualLength(body.slice(Math.floor(body.length / 4)));
  const numeric = Array.from({ length: usual }, (_, column) => column).filter(
    (column) => 2 * body.filter(({ cells }) => isNumber(cells[column])).length >= body.length,
  );

  const count = countHeadings(rows, { usual, numeric }, options);
  const [above, data] = [rows.slice(0, count), rows.slice(count)];
  const header = headerAmong(above, data, { usual, numeric }, separator);
  return {
    rows: above.map(({ number }) => number),
    last: excerpt(above.at(-1)?.cells.slice(0, 20).filter(Boolean).join(', ') ?? ''),
    names: header?.cells ?? [],
    year: header || yearsIn(data[1]).length > 0 ? undefined : yearsIn(data[0])[0]?.toString(),
    width: header?.cells.length ?? (data.length > 1 ? usualLength(data) : Infinity),
    isBare:
      !header &&
      2 * data.filter(({ cells }) => cells.some((cell) => cell && !isNumber(cell))).length < data.length,
  };
}
