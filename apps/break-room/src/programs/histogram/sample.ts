import type { Source } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';
import {
  BadCells,
  cellAt,
  MOST_COLUMNS,
  numericColumns,
  textColumnNotes,
  type NamedColumn,
} from '../../tables/columns.ts';
import { NumberList } from '../../tables/number-list.ts';
import { openTable, type ReadProblem } from '../../tables/read.ts';
import type { Table, TableNote, TableOptions } from '../../tables/table.ts';
import { generate, type Recipe } from './generate.ts';

export type Pick = number | 'all';

export type Request =
  Recipe | { readonly source: Source; readonly options: TableOptions; readonly column: Pick | null };

export interface Sample {
  /** Sorted, so that a new count of bins costs next to nothing. */
  readonly sorted: Float64Array;
  readonly mean: number;
  readonly median: number;
  readonly deviation: number;
  readonly notes: readonly TableNote[];
}

/** The columns come with a problem too, since another column may be free of it. */
export type Answer = { readonly columns: readonly NamedColumn[]; readonly column: Pick } & Outcome<
  Sample,
  ReadProblem
>;

function sampleOf(values: Float64Array, notes: readonly TableNote[]): Sample {
  const sorted = values.sort();
  const { length } = sorted;
  const at = (index: number) => sorted[index] ?? NaN;
  // Scaled by a power of two, which is exact, so that sums of huge values cannot overflow.
  const scale = Math.max(-at(0), at(length - 1)) > 1e100 ? 2 ** -600 : 1;
  const mean = sorted.reduce((sum, value) => sum + value * scale, 0) / length;
  const squares = sorted.reduce((sum, value) => sum + (value * scale - mean) ** 2, 0);
  const median = at((length - 1) >> 1) / 2 + at(length >> 1) / 2;
  const deviation = at(0) === at(length - 1) ? 0 : Math.sqrt(squares / (length - 1)) / scale;
  return { sorted, mean: mean / scale, median, deviation, notes };
}

/** Loose numbers are one sample. In a table it is the first column that does not merely count the rows. */
function likeliest(table: Table, columns: readonly NamedColumn[]): Pick {
  const { rows, cells } = table;
  const isLoose =
    columns.every(({ name }) => !name) &&
    (rows.length === 1 || cells.length < rows.length * table.columns.length);
  if (columns.length > 1 && isLoose) return 'all';
  const counts = ({ index }: NamedColumn) =>
    rows.length > 1 && rows.every((_, row) => cellAt(table, row, index) === cellAt(table, 0, index) + row);
  return (columns.find((column) => !counts(column)) ?? columns[0])?.index ?? 0;
}

function valuesIn(table: Table, columns: readonly NamedColumn[], bad: BadCells): Float64Array {
  const values = new NumberList();
  function take(row: number, column: number) {
    const value = bad.read(row, column);
    if (!Number.isNaN(value)) values.push(value);
  }
  const wanted = new Set(columns.map(({ index }) => index));
  const [first] = columns;
  if (first && columns.length === 1) {
    for (let row = 0, height = bad.heightOf(first.index); row < height; row++) take(row, first.index);
  } else {
    table.rows.forEach((_, row) => {
      const length = (table.starts[row + 1] ?? 0) - (table.starts[row] ?? 0);
      for (let column = 0; column < length; column++) if (wanted.has(column)) take(row, column);
    });
  }
  return values.values.slice();
}

export async function answerTo(request: Request, report: Report): Promise<Answer> {
  if ('seed' in request) return { columns: [], column: 'all', value: sampleOf(generate(request), []) };
  const opened = await openTable(request.source, 'list', request.options, report);
  if ('problem' in opened) return { columns: [], column: 'all', ...opened };
  const table = opened.value;
  const numeric = numericColumns(table);
  const isThere = request.column === 'all' || numeric.some(({ index }) => index === request.column);
  const column = (isThere ? request.column : null) ?? likeliest(table, numeric);
  // In a single row, a word among the numbers is a column of its own, and must not slip through as a label.
  const everything =
    table.rows.length === 1
      ? table.columns.flatMap(({ numbers, texts }, index) =>
          numbers + texts > 0 ? [{ index, name: '' }] : [],
        )
      : numeric;
  const used = column === 'all' ? everything : numeric.filter(({ index }) => index === column);

  const bad = new BadCells(table);
  const values = valuesIn(table, used, bad);
  const verdict = bad.verdict(request.options.skipsBad);
  const isGuess = !isThere && column !== 'all' && numeric.length > 1;
  const choice = { columns: numeric.slice(0, MOST_COLUMNS), column };
  if ('problem' in verdict) return { ...choice, ...verdict };
  return {
    ...choice,
    value: sampleOf(values, [
      ...table.notes,
      ...textColumnNotes(table, column === 'all' ? everything : numeric),
      ...verdict.value,
      ...(isGuess ? [{ code: 'oneColumn' as const, column: column + 1 }] : []),
    ]),
  };
}
