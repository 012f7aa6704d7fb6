import type { Axis } from '../../chart/series.ts';
import { excerpt } from '../../kit/outcome.ts';
import { isBotched } from '../../tables/cell.ts';
import type { BadCells } from '../../tables/columns.ts';
import { cellAt, type Column, type Table } from '../../tables/table.ts';
import type { Cell } from '../../desk/csv.ts';
import { arePeriods, compactDays, momentsOf, type DateOrder } from './dates.ts';

/** What goes along the x axis. */
export interface Along {
  /** NaN for a bad cell. */
  readonly values: Float64Array;
  readonly axis: Omit<Axis, 'label'>;
  /** For the saved file, which keeps a date or a name as it was written. */
  readonly cellAt: (row: number) => Cell;
  readonly order?: DateOrder;
}

/** Enough rows to tell dates from other text. */
const GLANCE = 240;

const isText = ({ numbers, texts }: Column): boolean => texts > numbers;

export function tellsTime(column: Column): boolean {
  const start = column.labels.slice(0, GLANCE);
  return isText(column) && (arePeriods(start) || momentsOf(start, 'dayFirst') !== null);
}

function rangeOf(moments: Float64Array): { min?: number; max?: number } {
  const sorted = moments.filter((moment) => !Number.isNaN(moment)).sort();
  return { min: sorted[0], max: sorted.at(-1) };
}

/** Without a column, x counts the rows. Text that is no date names its row, and such rows stand at even steps. */
export function alongOf(
  table: Table,
  column: Column | null,
  height: number,
  order: DateOrder,
  bad: BadCells,
): Along {
  const each = (valueAt: (row: number) => number) => new Float64Array(height).map((_, row) => valueAt(row));
  if (!column || !isText(column) || (column.numbers > 0 && isBotched(column.labels.find(Boolean)))) {
    const values = each((row) => (column ? bad.read(row, column) : row + 1));
    const days = compactDays(values);
    if (days)
      return { values: days, axis: { time: 'date', ...rangeOf(days) }, cellAt: (row) => values[row] ?? NaN };
    const isWhole = values.every((value) => Number.isNaN(value) || Number.isInteger(value));
    return { values, axis: { isWhole }, cellAt: (row) => values[row] ?? NaN };
  }
  function textAt(row: number): string {
    const value = cellAt(table, row, column?.index ?? 0);
    return column?.labels[row] ?? (Number.isFinite(value) ? String(value) : '');
  }
  const moments = momentsOf(column.labels, order);
  if (!moments) {
    const names = Array.from({ length: height }, (_, row) => excerpt(textAt(row)));
    return { values: each((row) => row), axis: { names, isWhole: true }, cellAt: textAt };
  }
  const values = each((row) => bad.read(row, column, moments.values[row] ?? NaN));
  return { values, axis: { time: moments.kind, ...rangeOf(values) }, cellAt: textAt, order: moments.order };
}
