import { readSource, type Source, type SourceProblem } from '../desk/source.ts';
import { excerpt, type Outcome } from '../kit/outcome.ts';
import type { Report } from '../kit/useJob.ts';
import { readCell } from './cell.ts';
import { headingsOf } from './headings.ts';
import { Marks } from './marks.ts';
import { NumberList } from './number-list.ts';
import { eachRow, firstRows, startOf, type Row } from './records.ts';
import { separatorOf } from './separator.ts';
import {
  EMPTY_CELL,
  markOf,
  WIDEST_ROW,
  type Column,
  type Shape,
  type Table,
  type TableNote,
  type TableOptions,
  type TableProblem,
} from './table.ts';
import { totalIn } from './totals.ts';
import { unwrap } from './unwrap.ts';

const ROWS_A_REPORT = 50_000;

/** The one reader of tables. It takes a table as a spreadsheet saves it, and keeps bad cells for the program to name. */
export function readTable(
  raw: string,
  shape: Shape,
  options: TableOptions,
  report?: Report,
): Outcome<Table, TableProblem> {
  const { text, stated } = unwrap(raw, markOf(options));
  const start = startOf(text);
  const found = stated
    ? { value: { separator: stated, isGuess: false } }
    : separatorOf(start, shape, options);
  if ('problem' in found) return found;
  const { separator, isGuess } = found.value;
  const headings = headingsOf(firstRows(start, separator), separator, options);

  const mark = markOf(options);
  const marks = new Marks();
  const [cells, starts, rows] = [new NumberList(), new NumberList(), new NumberList()];
  starts.push(0);
  const totals: number[] = [];
  const columns: Column[] = [];
  const problems: TableProblem[] = [];

  function take({ number: row, cells: texts, filled }: Row): void {
    for (let at = 0; at < filled; at++) {
      const cell = texts[at] ?? '';
      const column = (columns[at] ??= { name: headings.names[at] ?? '', numbers: 0, texts: 0 });
      const reading = readCell(cell, mark);
      if (reading) {
        column.numbers++;
        marks.see(reading, cell, cells.length, row, at + 1);
      } else if (cell) {
        column.texts++;
        column.firstText ??= { row, text: excerpt(cell) };
      }
      cells.push(reading?.value ?? (cell ? NaN : EMPTY_CELL));
    }
    starts.push(cells.length);
    rows.push(row);
  }

  // Loose numbers may come any count to a row. In a real table, a long row means a stray separator.
  const width = shape === 'list' && headings.isBare ? Infinity : headings.width;
  const held: Row[] = [];
  eachRow(text, separator, (row) => {
    const { number, filled } = row;
    const total = rows.length > 0 ? totalIn(row) : null;
    if (held.length > 0) held.splice(0).forEach(take);
    if (row.hasOpenQuote) problems.push({ code: 'openQuote', row: number });
    else if (number <= (headings.rows.at(-1) ?? 0)) return true;
    else if (total === 'anywhere') totals.push(number);
    else if (filled > WIDEST_ROW) problems.push({ code: 'tooWide', row: number });
    else if (filled > width) problems.push({ code: 'longRow', row: number, cells: filled, width });
    else if (total) held.push(row);
    else take(row);
    if (number % ROWS_A_REPORT === 0) report?.(row.share);
    return problems.length === 0;
  });
  totals.push(...held.map(({ number }) => number));

  const notes: TableNote[] = [];
  if (headings.rows.length > 0) notes.push({ code: 'headings', rows: headings.rows, last: headings.last });
  const [first = 0, last = 0] = [rows.values[0], rows.values.at(-1)];
  const count = last - first + 1 - rows.length - totals.filter((row) => row < last).length;
  if (rows.length > 0 && count > 0) notes.push({ code: 'emptyRows', count });
  if (headings.year) notes.push({ code: 'mayBeHeader', text: headings.year });
  if (totals.length > 0) notes.push({ code: 'totals', rows: totals });
  if (isGuess && separator === ',') notes.push({ code: 'commasSplit' });
  const problem = problems[0] ?? marks.settle(cells.values, separator, notes);
  if (problem) return { problem };
  if (!columns.some(({ numbers }) => numbers > 0)) return { problem: { code: 'noNumbers' } };
  return { value: { cells: cells.values, starts: starts.values, rows: rows.values, columns, notes } };
}

export type ReadProblem = SourceProblem | TableProblem;

export async function openTable(
  source: Source,
  shape: Shape,
  options: TableOptions,
  report: Report,
): Promise<Outcome<Table, ReadProblem>> {
  const opened = await readSource(source);
  return 'problem' in opened ? opened : readTable(opened.value, shape, options, report);
}
