import type { Series } from '../../chart/series.ts';
import type { Outcome } from '../../kit/outcome.ts';
import { BadCells, type NamedColumn } from '../../tables/columns.ts';
import type { Table, TableNote, TableProblem } from '../../tables/table.ts';
import type { Drawing } from './drawing.ts';
import { thinned } from './thin.ts';

/** In place of a column's index: x counts the rows. */
export const ROW_COUNT = -1;

/** A line with no more points than this gets a mark at each. */
const MOST_MARKED = 40;

interface Choices {
  readonly x: NamedColumn;
  readonly ys: readonly NamedColumn[];
  readonly isSorted: boolean;
  readonly skipsBad: boolean;
}

export function drawColumns(
  table: Table,
  { x, ys, isSorted, skipsBad }: Choices,
): Outcome<Drawing & { notes: TableNote[] }, TableProblem> {
  const bad = new BadCells(table);
  const heights = ys.map(({ index }) => bad.heightOf(index));
  const along = new Float64Array(Math.max(...heights)).map((_, row) =>
    x.index === ROW_COUNT ? row + 1 : bad.read(row, x.index),
  );
  const up = ys.map(({ index }, at) =>
    along.map((_, row) => (row < (heights[at] ?? 0) ? bad.read(row, index) : NaN)),
  );
  const verdict = bad.verdict(skipsBad);
  if ('problem' in verdict) return verdict;
  const order = Uint32Array.from(along.keys()).filter((row) => !Number.isNaN(along[row]));
  if (isSorted) order.sort((a, b) => (along[a] ?? 0) - (along[b] ?? 0) || a - b);
  const valueAt = (values: Float64Array | undefined, place: number) => values?.[order[place] ?? 0] ?? NaN;

  const series = ys.map(({ name }, at): Series => ({
    label: name,
    kind: order.length > MOST_MARKED ? 'line' : 'marked',
    points: thinned(order.length, (place) => ({ x: valueAt(along, place), y: valueAt(up[at], place) })),
  }));
  function* rows() {
    yield [x, ...ys].map(({ name }) => name);
    for (const place of order.keys()) yield [along, ...up].map((values) => valueAt(values, place));
  }
  const [only] = ys;
  return {
    value: {
      plot: { series, x: { label: x.name }, y: { label: only && ys.length === 1 ? only.name : 'y' } },
      table: rows(),
      notes: verdict.value,
    },
  };
}
