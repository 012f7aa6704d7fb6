import type { Series } from '../../chart/series.ts';
import type { Outcome } from '../../kit/outcome.ts';
import { BadCells, heightOf, type NamedColumn } from '../../tables/columns.ts';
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
  const heights = ys.map(({ index }) => heightOf(table, index));
  const rows = Array.from({ length: Math.max(...heights) }, (_, row) => [
    x.index === ROW_COUNT ? row + 1 : bad.read(row, x.index),
    ...ys.map(({ index }, at) => (row < (heights[at] ?? 0) ? bad.read(row, index) : NaN)),
  ]).filter(([along]) => !Number.isNaN(along));
  const verdict = bad.verdict(skipsBad);
  if ('problem' in verdict) return verdict;
  if (isSorted) rows.sort(([a = 0], [b = 0]) => a - b);

  const series = ys.map(({ name }, at): Series => ({
    label: name,
    kind: rows.length > MOST_MARKED ? 'line' : 'marked',
    points: thinned(rows.map((cells) => ({ x: cells[0] ?? NaN, y: cells[at + 1] ?? NaN }))),
  }));
  const [only] = ys;
  return {
    value: {
      plot: { series, x: { label: x.name }, y: { label: only && ys.length === 1 ? only.name : 'y' } },
      table: [[x, ...ys].map(({ name }) => name), ...rows],
      notes: verdict.value,
    },
  };
}
