import { readSource, type Source, type SourceProblem } from '../desk/source.ts';
import type { Outcome } from '../kit/outcome.ts';
import type { Report } from '../kit/useJob.ts';
import { readCell } from './cell.ts';
import { headingsOf } from './headings.ts';
import { Marks } from './marks.ts';
import { PreviewRows, type Preview } from './preview.ts';
import { eachRow, firstRows, startOf, type Row } from './records.ts';
import { separatorOf } from './separator.ts';
import { labelOf, mayBeSummary, namesTotal, summariesAmong } from './summaries.ts';
import {
  doubtOf,
  EMPTY_CELL,
  markOf,
  WIDEST_ROW,
  type Column,
  type Shape,
  type Table,
  type TableOptions,
  type TableProblem,
} from './table.ts';
import { unwrap } from './unwrap.ts';

const ROWS_A_REPORT = 50_000;

export type ReadProblem = SourceProblem | TableProblem;

/** The preview comes with a problem too, since it is where that is put right. */
export type Read = Outcome<Table, ReadProblem> & { readonly preview?: Preview };

/** The one reader of tables. It takes a table as a spreadsheet saves it, and keeps bad cells for the program to name. */
export function readTable(raw: string, shape: Shape, options: TableOptions, report?: Report): Read {
  const { rowsOut, columnsOut } = options;
  const mark = markOf(options);
  const { text, stated } = unwrap(raw, mark);
  const start = startOf(text);
  const found = stated ? { separator: stated } : separatorOf(start, shape, options);
  const sample = firstRows(start, found.separator).filter(
    ({ number }) => number === options.header || !rowsOut[number],
  );
  const { header, end, names, width, doubt } = headingsOf(sample, found.separator, shape, options.header);

  const [marks, shown] = [new Marks(), new PreviewRows()];
  const [cells, starts, rows]: [number[], number[], number[]] = [[], [0], []];
  const columns: Column[] = [];
  let { problem } = found;
  /** The first row that counts as data after the last summary, or that looks like one. */
  let suspect = null as Row | 'next' | null;
  /** The first row such as `Q1 total` that counts as data with no answer from the person. */
  let subtotal: Row | undefined;

  function take(row: Row): void {
    const { number, filled } = row;
    const isLong = filled > width && row.cells.some((cell, at) => at >= width && cell && !columnsOut[at]);
    let isNotable = isLong && !problem;
    if (isLong) problem ??= { code: 'longRow', row: number, cells: filled, width };
    for (let index = 0; index < filled; index++) {
      const cell = columnsOut[index] ? '' : (row.cells[index] ?? '');
      const column = (columns[index] ??= {
        index,
        name: names[index] ?? '',
        numbers: 0,
        texts: 0,
        labels: [],
      });
      const reading = readCell(cell, mark);
      if (reading) {
        column.numbers++;
        marks.see(reading, cell, cells.length, number, index + 1);
      } else if (cell) {
        if (column.texts++ === 0) isNotable = true;
        column.labels[rows.length] = cell;
      }
      cells.push(reading?.value ?? (cell ? NaN : EMPTY_CELL));
    }
    starts.push(cells.length);
    rows.push(number);
    // A total may go without a label, under rows that all have one.
    if (suspect === 'next' || (rows.length > 2 && !row.cells[0] && columns[0]?.texts === rows.length - 1))
      suspect = row;
    shown.see(row, { isNotable: isNotable || suspect === row || subtotal === row });
  }

  const run: Row[] = [];
  function endRun(isAtEnd: boolean): void {
    const summaries = new Set(summariesAmong(run, isAtEnd));
    const isSuspect = isAtEnd || [...summaries].some((row) => !labelOf(row).startsWith('#'));
    if (isSuspect && run.length > 0 && rows.length > 0) suspect = 'next';
    for (const row of run.splice(0)) {
      const isOut = rowsOut[row.number];
      if (isOut === undefined && !summaries.has(row) && namesTotal(row)) subtotal ??= row;
      if (isOut ?? summaries.has(row)) shown.see(row, { isOut: true });
      else take(row);
    }
  }

  eachRow(text, found.separator, (row) => {
    const { number } = row;
    const isHopeless = row.hasOpenQuote || row.filled > WIDEST_ROW;
    if (isHopeless) problem ??= { code: row.hasOpenQuote ? 'openQuote' : 'tooWide', row: number };
    else if (number === header) shown.see({ ...row, cells: names, filled: names.length }, {});
    else if (number > end && (header || rows.length > 0) && mayBeSummary(row)) run.push(row);
    else if (rowsOut[number] ?? number <= end) shown.see(row, { isOut: true });
    else {
      if (run.length > 0) endRun(false);
      take(row);
    }
    if (number % ROWS_A_REPORT === 0) report?.(row.share);
    return !isHopeless;
  });
  endRun(true);

  const settled = marks.settle(cells, found.separator);
  const table = { cells, starts, rows, columns: columns.filter(({ index }) => !columnsOut[index]) };
  const doubts = [found.doubt, doubt, settled.doubt].filter((each) => each !== undefined);
  const doubted = subtotal ?? (suspect === 'next' ? null : suspect);
  if (doubted && rowsOut[doubted.number] === undefined) doubts.push(doubtOf('mayBeSummary', doubted));
  const preview = shown.previewOf(table, header, doubts);
  problem ??=
    settled.problem ?? (table.columns.some(({ numbers }) => numbers > 0) ? undefined : { code: 'noNumbers' });
  return problem ? { problem, preview } : { value: table, preview };
}

export async function openTable(
  source: Source,
  shape: Shape,
  options: TableOptions,
  report: Report,
): Promise<Read> {
  const opened = await readSource(source);
  return 'problem' in opened ? opened : readTable(opened.value, shape, options, report);
}
