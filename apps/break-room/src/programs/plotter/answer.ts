import type { Language } from '@critical-mass/ui/language.ts';
import type { Plot } from '../../chart/series.ts';
import { csvOf } from '../../desk/csv.ts';
import { readSource, type Source, type SourceProblem } from '../../desk/source.ts';
import { readInterval, type IntervalProblem, type TypedEnds } from '../../formulas/interval.ts';
import type { LinesProblem } from '../../formulas/lines.ts';
import type { Report } from '../../kit/useJob.ts';
import {
  MOST_COLUMNS,
  nameOf,
  numericColumns,
  textColumnNotes,
  type NamedColumn,
} from '../../tables/columns.ts';
import { openTable, type ReadProblem } from '../../tables/read.ts';
import type { TableNote, TableOptions } from '../../tables/table.ts';
import { drawColumns, ROW_COUNT } from './columns.ts';
import { drawCurves, type CurveFault } from './curves.ts';
import type { Drawing } from './drawing.ts';

/** More lines than this cannot be told apart. */
const MOST_SERIES = 12;

export interface Picture {
  readonly plot: Plot;
  readonly csv: Blob;
}

export interface FormulaRequest {
  readonly source: Source;
  readonly ends: TypedEnds;
  readonly language: Language;
}

export interface FormulaAnswer {
  readonly picture?: Picture;
  readonly problem?: SourceProblem | LinesProblem;
  readonly intervalProblem?: IntervalProblem;
  readonly faults?: readonly CurveFault[];
}

export interface TableRequest {
  readonly source: Source;
  readonly options: TableOptions;
  readonly x: number | null;
  readonly y: number | null;
  readonly isSorted: boolean;
  /** What to call a column without a header, and an x that counts the rows. */
  readonly names: { readonly column: string; readonly rowCount: string };
  readonly language: Language;
}

export interface TableAnswer {
  readonly picture?: Picture;
  readonly problem?: ReadProblem;
  readonly notes?: readonly TableNote[];
  /** `y` is null for all the other columns, of which `unshown` did not fit in the picture. */
  readonly choice?: {
    readonly columns: readonly NamedColumn[];
    readonly x: number;
    readonly y: number | null;
    readonly unshown: number;
  };
}

const pictureOf = ({ plot, table }: Drawing, language: Language): Picture => ({
  plot,
  csv: csvOf(table, language),
});

export async function plotFormulas({ source, ends, language }: FormulaRequest): Promise<FormulaAnswer> {
  const interval = readInterval(ends);
  if ('problem' in interval) return { intervalProblem: interval.problem };
  const read = await readSource(source);
  const drawn = 'problem' in read ? read : drawCurves(read.value, interval.value);
  if ('problem' in drawn) return drawn;
  const { plot, faults } = drawn.value;
  return { faults, picture: plot.series.length > 0 ? pictureOf(drawn.value, language) : undefined };
}

export async function plotTable(request: TableRequest, report: Report): Promise<TableAnswer> {
  const { source, options, isSorted, names, language } = request;
  const opened = await openTable(source, 'pairs', options, (share) => report(0.6 * share));
  if ('problem' in opened) return opened;
  const table = opened.value;
  const numeric = numericColumns(table);
  const columns = numeric
    .slice(0, MOST_COLUMNS)
    .map((column) => ({ ...column, name: nameOf(column, names.column) }));

  const counter = { index: ROW_COUNT, name: names.rowCount };
  const candidates = columns.length > 1 ? [...columns, counter] : [counter];
  const x = candidates.find(({ index }) => index === request.x) ?? candidates[0] ?? counter;
  const others = columns.filter((column) => column !== x);
  const y = others.find(({ index }) => index === request.y);
  const ys = y ? [y] : others.slice(0, MOST_SERIES);
  const unshown = y ? 0 : numeric.length - (x === counter ? 0 : 1) - ys.length;
  const choice = { columns, x: x.index, y: y?.index ?? null, unshown };

  const drawn = drawColumns(table, { x, ys, isSorted, skipsBad: options.skipsBad });
  if ('problem' in drawn) return { choice, ...drawn };
  report(0.8);
  return {
    choice,
    picture: pictureOf(drawn.value, language),
    notes: [...table.notes, ...textColumnNotes(table, numeric), ...drawn.value.notes],
  };
}
