import type { Axis } from '../../chart/series.ts';
import { excerpt } from '../../kit/outcome.ts';
import { hasBotchedCells, type BadCells } from '../../tables/columns.ts';
import { cellAt, type Column, type Table } from '../../tables/table.ts';
import type { Cell } from '../../desk/csv.ts';
import {
  areDatesOrPeriods,
  compactDays,
  dottedMonths,
  knownOf,
  mayBeDates,
  momentsOf,
  type DateOrder,
} from './dates.ts';

/** What goes along the x axis. */
export interface Along {
  /** NaN for a bad cell. */
  readonly values: Float64Array;
  readonly axis: Omit<Axis, 'label'>;
  /** For the saved file, which keeps a date or a name as it was written. */
  readonly cellAt: (row: number) => Cell;
  readonly order?: DateOrder;
  readonly mayBeDates?: boolean;
}

const isText = ({ numbers, texts }: Column): boolean => texts > numbers;

export const tellsTime = (column: Column): boolean => isText(column) && areDatesOrPeriods(column.labels);

function rangeOf(moments: Float64Array): { min?: number; max?: number } {
  const sorted = knownOf(moments).sort();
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
  if (!column || !isText(column) || (column.numbers > 0 && hasBotchedCells(column))) {
    const values = each((row) => (column ? bad.read(row, column) : row + 1));
    const months = dottedMonths(values);
    const days = months ?? compactDays(values);
    const isWhole = values.every((value) => Number.isNaN(value) || Number.isInteger(value));
    const axis = days ? { time: 'date' as const, ...rangeOf(days) } : { isWhole };
    const written = (value = NaN) => (months ? value.toFixed(4).padStart(7, '0') : value);
    return {
      values: days ?? values,
      axis,
      cellAt: (row) => written(values[row]),
      mayBeDates: mayBeDates(values),
    };
  }
  const textAt = (row: number) => {
    const value = cellAt(table, row, column.index);
    return column.labels[row] ?? (Number.isFinite(value) ? String(value) : '');
  };
  const moments = momentsOf(column.labels, order);
  if (!moments) {
    const names = Array.from({ length: height }, (_, row) => excerpt(textAt(row)));
    return { values: each((row) => row), axis: { names, isWhole: true }, cellAt: textAt };
  }
  const values = each((row) => bad.read(row, column, moments.values[row] ?? NaN));
  return { values, axis: { time: moments.kind, ...rangeOf(values) }, cellAt: textAt, order: moments.order };
}
