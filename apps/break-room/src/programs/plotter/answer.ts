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
import type { Preview } from '../../tables/preview.ts';
import { openTable, type ReadProblem } from '../../tables/read.ts';
import type { Column, TableNote } from '../../tables/table.ts';
import { tellsTime } from './along.ts';
import { drawColumns, type Cautions } from './columns.ts';
import { drawCurves, type CurveFault } from './curves.ts';
import type { Drawing } from './drawing.ts';
import { ROW_COUNT, type Options } from './options.ts';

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
  readonly options: Options;
  /** What to call a column without a header, and an x that counts the rows. */
  readonly names: { readonly column: string; readonly rowCount: string };
  readonly language: Language;
}

export interface TableAnswer extends Cautions {
  readonly picture?: Picture;
  readonly problem?: ReadProblem;
  readonly preview?: Preview;
  readonly notes?: readonly TableNote[];
  /** `y` is null for all the other columns, of which `unshown` did not fit in the picture. */
  readonly choice?: {
    readonly columns: readonly (NamedColumn & { readonly hasNumbers: boolean })[];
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

/** The first column of numbers, dates or months. A lone column of numbers goes against its labels, or its rows. */
function usualX(candidates: readonly Column[], numeric: readonly Column[]): Column | null {
  const first = candidates.find((column) => numeric.includes(column) || tellsTime(column));
  return first ?? candidates.find(({ numbers }) => numbers === 0) ?? null;
}

export async function plotTable(
  { source, options, names, language }: TableRequest,
  report: Report,
): Promise<TableAnswer> {
  const { preview, ...opened } = await openTable(source, 'pairs', options, (share) => report(0.6 * share));
  if ('problem' in opened) return { preview, ...opened };
  const table = opened.value;
  const named = (column: Column | null) => (column ? nameOf(column, names.column) : names.rowCount);
  const offered = table.columns.filter(({ numbers, texts }) => numbers + texts > 0).slice(0, MOST_COLUMNS);
  const numeric = numericColumns(table);
  const y = offered.find(({ index, numbers }) => index === options.y && index !== options.x && numbers > 0);
  const wanted = y ? [y] : numeric;
  // A lone y cannot be x too.
  const candidates = offered.filter((column) => wanted.length > 1 || column !== wanted[0]);
  const x =
    options.x === ROW_COUNT
      ? null
      : (candidates.find(({ index }) => index === options.x) ?? usualX(candidates, numeric));
  const others = wanted.filter((column) => column !== x);
  const ys = others.slice(0, MOST_SERIES);
  const choice = {
    columns: offered.map((column) => ({
      index: column.index,
      name: named(column),
      hasNumbers: column.numbers > 0,
    })),
    x: x?.index ?? ROW_COUNT,
    y: y?.index ?? null,
    unshown: others.length - ys.length,
  };

  const dates = options.dates ?? (language === 'pl' ? 'dayFirst' : 'monthFirst');
  const drawn = drawColumns(table, { ...options, x, ys, dates, nameOf: named });
  if ('problem' in drawn) return { preview, choice, ...drawn };
  report(0.8);
  return {
    preview,
    choice,
    picture: pictureOf(drawn.value, language),
    ...drawn.value.cautions,
    notes: [...textColumnNotes(table, [...numeric, ...ys, ...(x ? [x] : [])]), ...drawn.value.notes],
  };
}
