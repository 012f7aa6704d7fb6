import type { Series } from '../../chart/series.ts';
import type { Outcome } from '../../kit/outcome.ts';
import { BadCells } from '../../tables/columns.ts';
import type { Column, Table, TableNote, TableOptions, TableProblem } from '../../tables/table.ts';
import { alongOf } from './along.ts';
import { knownOf, type DateOrder } from './dates.ts';
import type { Drawing } from './drawing.ts';
import { restartOf } from './restart.ts';
import { thinned } from './thin.ts';

/** A line with no more points than this gets a mark at each. */
const MOST_MARKED = 40;

interface Choices extends TableOptions {
  /** Null counts the rows. */
  readonly x: Column | null;
  readonly ys: readonly Column[];
  readonly nameOf: (column: Column | null) => string;
  readonly isSorted: boolean;
  readonly dates: DateOrder;
}

/** What the person should know of how x was read. */
export interface Cautions {
  /** The way that dates were read, where both ways fit. */
  readonly dates?: DateOrder;
  /** Whether x was read as numbers that look like dates. */
  readonly mayBeDates?: boolean;
  /** The row of the file at which a second curve seems to begin. */
  readonly restartRow?: number;
}

export function drawColumns(
  table: Table,
  { x, ys, nameOf, isSorted, dates, skipsBad }: Choices,
): Outcome<Drawing & { notes: TableNote[]; cautions: Cautions }, TableProblem> {
  const bad = new BadCells(table);
  const heights = ys.map((column) => bad.heightOf(column));
  const { values: along, ...across } = alongOf(table, x, Math.max(...heights), dates, bad);
  const up = ys.map((column, at) =>
    along.map((_, row) => (row < (heights[at] ?? 0) ? bad.read(row, column) : NaN)),
  );
  const verdict = bad.verdict(skipsBad);
  if ('problem' in verdict) return verdict;
  const order = Uint32Array.from(along.keys()).filter((row) => !Number.isNaN(along[row]));
  const restart = restartOf(knownOf(along));
  const restartRow = restart && table.rows[order[restart] ?? 0];
  if (isSorted) order.sort((a, b) => (along[a] ?? 0) - (along[b] ?? 0) || a - b);
  const valueAt = (values: Float64Array | undefined, place: number) => values?.[order[place] ?? 0] ?? NaN;

  const series = ys.map((column, at): Series => ({
    label: nameOf(column),
    kind: order.length > MOST_MARKED ? 'line' : 'marked',
    points: thinned(order.length, (place) => ({ x: valueAt(along, place), y: valueAt(up[at], place) })),
  }));
  function* rows() {
    yield [x, ...ys].map(nameOf);
    for (const row of order) yield [across.cellAt(row), ...up.map((values) => values[row] ?? NaN)];
  }
  const [only] = ys;
  return {
    value: {
      plot: {
        series,
        x: { ...across.axis, label: nameOf(x) },
        y: { label: only && ys.length === 1 ? nameOf(only) : 'y' },
      },
      table: rows(),
      notes: verdict.value,
      cautions: { dates: across.order, mayBeDates: across.mayBeDates, restartRow },
    },
  };
}
