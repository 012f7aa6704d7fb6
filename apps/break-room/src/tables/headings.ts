import { isBotched, readCell } from './cell.ts';
import { usualLength, type Row, type Separator } from './records.ts';
import { doubtOf, type Doubt, type Shape } from './table.ts';

export interface Headings {
  /** The numbers of the header's row and of the last row above the data, or 0. */
  readonly header: number;
  readonly end: number;
  readonly names: readonly string[];
  /** The most cells that a row should have. */
  readonly width: number;
  readonly doubt?: Doubt;
}

const COMMENT = /^#( |$)/;
const NUMBER = /^\P{L}*(?:sqrt\()?\d|\s-?\d+[.,]\d/u;

const isNumber = (cell = '') => readCell(cell, null) !== null;
const isYear = (cell: string) => /^(19|20)\d\d$/.test(cell);
const countsUp = (cells: readonly string[]) =>
  cells.every((cell, at) => Number(cell) === Number(cells[0]) + at);

/** Such as `Date:, 2026-01-05` or `# run 7`. It may be as wide as a header, but is not one if another row follows. */
const isRemark = ({ cells }: Row) =>
  cells.some((cell) => /:$|^\d[\d\s./:-]*$/.test(cell)) || COMMENT.test(cells[0] ?? '');

/** Years side by side, above numbers that are no years; or 0, 1, 2 after an empty corner, as pandas writes. */
function isNumberedHeader({ cells }: Row, next: Row): boolean {
  const numbers = cells.filter((cell) => /\d/.test(cell));
  const areYears = numbers.length > 1 && numbers.every(isYear) && !next.cells.some(isYear);
  return countsUp(numbers) && (areYears || (!cells[0] && cells[1] === '0' && Boolean(next.cells[0])));
}

/** As in `Name, 2024`, or `0, 1, 2`. */
const mayBeHeader = ({ cells }: Row, next: Row) =>
  (cells.some(isYear) && !next.cells.some(isYear)) ||
  (cells[0] === '0' && cells[1] === '1' && countsUp(cells));

/** Without the sign that starts a comment, as gnuplot and NumPy write their headers. */
function namesIn({ cells: [first = '', ...rest] }: Row, separator: Separator, usual: number): string[] {
  if (first === '#' && (separator === ' ' || rest.length === usual)) return rest;
  const name = first.replace(/^# *(?!of )(?=\p{L})/u, '');
  return name !== first && rest.length === 0 && usual > 1 ? name.split(/ +/) : [name, ...rest];
}

/** What most rows of numbers are like: their count of cells, and the columns that hold the numbers. */
interface Body {
  readonly usual: number;
  readonly numeric: readonly number[];
}

/** The rows of words above the data. A row that might be data stays data, where a bad cell gets named. */
function rowsAbove(rows: readonly Row[], { usual, numeric }: Body): Row[] {
  const isValue = (cell = '') => isNumber(cell) || isBotched(cell);
  const isWords = ({ cells, cells: [first = ''] }: Row) =>
    !cells.some(isValue) ||
    (!isValue(first) && (cells.length === usual ? COMMENT : /^[#\p{L}]/u).test(first));
  const full = rows.findIndex((row) => !isWords(row) && numeric.every((at) => isValue(row.cells[at])));
  const start = rows.slice(0, full < 0 ? rows.findIndex((row) => !isWords(row)) : full);
  const above = start.slice(0, start.findLastIndex(isWords) + 1);
  // Right under a header, only a row of units is not data. It has no label, and no number by itself.
  const spoilt = above.findIndex(({ number, cells }, at) => {
    const header = above[at - 1];
    if (header?.number !== number - 1 || isRemark(header) || header.filled < usual) return false;
    const hasLabels =
      numeric.length < usual && cells.every((cell, column) => cell || numeric.includes(column));
    return (
      cells.length === usual && (hasLabels || numeric.some((column) => NUMBER.test(cells[column] ?? '')))
    );
  });
  return spoilt < 0 ? above : above.slice(0, spoilt);
}

/** Tells the header and the other rows above the data from the data. */
export function headingsOf(
  rows: readonly Row[],
  separator: Separator,
  shape: Shape,
  chosen: number | null,
): Headings {
  const body = rows.filter(({ cells }) => cells.some(isNumber));
  const usual = usualLength(body.slice(Math.floor(body.length / 4)));
  const numeric = Array.from({ length: usual }, (_, column) => column).filter(
    (column) => 2 * body.filter(({ cells }) => isNumber(cells[column])).length >= body.length,
  );
  const above = rowsAbove(rows, { usual, numeric });
  const data = rows.slice(above.length);
  const [first, second, last] = [data[0], data[1], above.at(-1)];
  const isIndexed = countsUp(data.map(({ cells }) => cells[0] ?? ''));
  const isPandasColumn = isIndexed && first?.cells[0] === '0' && above.length === 1;
  const namesOf = (row?: Row) => (row ? namesIn(row, separator, usual) : []);

  // Of a row of names and a row of units, the names come first; of a title and one name, the name comes last.
  const [upper, lower] = above.slice(-2).filter((row) => {
    const names = namesOf(row);
    if (COMMENT.test(row.cells[0] ?? '') && names.some(isNumber)) return false;
    // This is how decimal commas look in a file that commas also separate.
    if (separator === ',' && row.filled > 1 && usual === 2 * row.filled) return true;
    return (
      (names.filter(Boolean).length > 1 || numeric.length === 1 || (!names[0] && isPandasColumn)) &&
      data.some(({ cells }) => cells.length === names.length)
    );
  });
  const hasUnits = upper && lower?.number === upper.number + 1 && upper.filled >= Math.max(lower.filled, 2);
  const named = hasUnits && !isRemark(upper) ? upper : (lower ?? upper);
  const isNumbered =
    (named?.filled ?? 0) < numeric.length && first && second && isNumberedHeader(first, second);
  const found = isNumbered ? first : named;
  const header = chosen === null ? found : rows.find(({ number }) => number === chosen);
  const names = namesOf(header);
  // R and pandas give no name to the column of row labels.
  const hasLabels = !numeric.includes(0) || isIndexed;
  if (header && names.length === usual - 1 && hasLabels) names.unshift('');

  // Loose numbers may come any count to a row. In a real table, a long row means a stray separator.
  const worded = data.filter(({ cells }) => cells.some((cell) => cell && !isNumber(cell)));
  const isLoose = !header && (data.length < 2 || (shape === 'list' && 2 * worded.length < data.length));
  const end = Math.max(last?.number ?? 0, header?.number ?? 0);
  const width = isLoose
    ? Infinity
    : Math.max(names.length, header && header === named ? 0 : usualLength(data));
  const headings = { header: header?.number ?? 0, end, names, width };
  if (chosen !== null) return headings;
  if (found && names.every((name) => NUMBER.test(name)))
    return { ...headings, doubt: doubtOf('mayBeData', found) };
  if (found) return headings;
  if (last && namesOf(last).length === usual - 1) return { ...headings, doubt: doubtOf('shortHeader', last) };
  return first && second && mayBeHeader(first, second)
    ? { ...headings, doubt: doubtOf('mayBeHeader', first) }
    : headings;
}
