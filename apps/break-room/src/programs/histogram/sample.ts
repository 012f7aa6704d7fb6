import type { Source } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';
import {
  BadCells,
  hasBotchedCells,
  MOST_COLUMNS,
  numericColumns,
  textColumnNotes,
  type NamedColumn,
} from '../../tables/columns.ts';
import type { Preview } from '../../tables/preview.ts';
import { openTable, type ReadProblem } from '../../tables/read.ts';
import { cellAt, type Column, type Table, type TableNote, type TableOptions } from '../../tables/table.ts';
import { generate, type Recipe } from './generate.ts';

type Pick = number | 'all';

export interface Options extends TableOptions {
  readonly column: Pick | null;
}

export type Request = Recipe | { readonly source: Source; readonly options: Options };

export interface Sample {
  /** Sorted, so that a new count of bins costs next to nothing. */
  readonly sorted: Float64Array;
  readonly mean: number;
  readonly median: number;
  readonly deviation: number;
  readonly isWhole: boolean;
  readonly notes: readonly TableNote[];
}

/** The columns come with a problem too, since another column may be free of it. */
export type Answer = Outcome<Sample, ReadProblem> & {
  readonly columns: readonly NamedColumn[];
  readonly column: Pick;
  /** Whether one column of several was picked for the person. */
  readonly isGuess?: boolean;
  readonly preview?: Preview;
};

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
  return { sorted, mean: mean / scale, median, deviation, isWhole: sorted.every(Number.isInteger), notes };
}

/** Loose numbers are one sample. In a table it is the first column that does not merely count the rows. */
function likeliest(table: Table, numeric: readonly Column[], others: readonly Column[]): Pick {
  const { rows, cells } = table;
  const isLoose =
    numeric.every(({ name }) => !name) &&
    (rows.length === 1 || cells.length < rows.length * table.columns.length);
  if (numeric.length > 1 && isLoose) return 'all';
  const counts = ({ index }: Column) =>
    rows.length > 1 && rows.every((_, row) => cellAt(table, row, index) === cellAt(table, 0, index) + row);
  return (
    (numeric.find((column) => !counts(column)) ?? others.find(hasBotchedCells) ?? numeric[0])?.index ?? 0
  );
}

function valuesIn(table: Table, columns: readonly Column[], bad: BadCells): Float64Array {
  const values: number[] = [];
  const [only] = columns;
  const height = only && columns.length === 1 ? bad.heightOf(only) : table.rows.length;
  for (let row = 0; row < height; row++) {
    const length = (table.starts[row + 1] ?? 0) - (table.starts[row] ?? 0);
    for (const column of columns) {
      // Loose numbers may come any count to a row.
      if (columns.length > 1 && column.index >= length) break;
      const value = bad.read(row, column);
      if (!Number.isNaN(value)) values.push(value);
    }
  }
  return new Float64Array(values);
}

export async function answerTo(request: Request, report: Report): Promise<Answer> {
  if ('seed' in request) return { columns: [], column: 'all', value: sampleOf(generate(request), []) };
  const { source, options } = request;
  const { preview, ...opened } = await openTable(source, 'list', options, report);
  if ('problem' in opened) return { columns: [], column: 'all', preview, ...opened };
  const table = opened.value;
  const numeric = numericColumns(table);
  const offered = table.columns.filter(({ numbers }) => numbers > 0);
  const isThere = options.column === 'all' || offered.some(({ index }) => index === options.column);
  const column = (isThere ? options.column : null) ?? likeliest(table, numeric, offered);
  // In a single row, a word among the numbers is a column of its own, and must not slip through as a label.
  const everything =
    table.rows.length === 1 ? table.columns.filter(({ numbers, texts }) => numbers + texts > 0) : numeric;
  const used = column === 'all' ? everything : offered.filter(({ index }) => index === column);

  const bad = new BadCells(table);
  const values = valuesIn(table, used, bad);
  const verdict = bad.verdict(options.skipsBad);
  const choice = {
    columns: offered.slice(0, MOST_COLUMNS).map(({ index, name }) => ({ index, name })),
    column,
    isGuess: !isThere && column !== 'all' && offered.length > 1,
    preview,
  };
  if ('problem' in verdict) return { ...choice, ...verdict };
  const notes = [...textColumnNotes(table, column === 'all' ? everything : offered), ...verdict.value];
  return { ...choice, value: sampleOf(values, notes) };
}
