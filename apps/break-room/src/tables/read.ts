import { readSource, type Source, type SourceNote, type SourceProblem } from '../desk/source.ts';
import { excerpt, type Outcome } from '../kit/outcome.ts';
import type { Report } from '../kit/useJob.ts';
import { readCell } from './cell.ts';
import { headingsOf } from './headings.ts';
import { Marks } from './marks.ts';
import { NumberList } from './number-list.ts';
import { eachRow, firstRows, startOf, type Row, type Separator } from './records.ts';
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

const ROWS_A_REPORT = 50_000;
const CODE_FENCE = /^```[a-z]*$/gm;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|mean|average|suma|razem|ogółem|średnia):?$/i;

/** The text with \n at each line's end, with the separator if the text states it: by Excel's `sep=` line, or by being in brackets. */
function tidied(raw: string): { text: string; stated?: Separator } {
  // The \r of a Windows line end can stay, as cells are trimmed. Taking out a million of them is slow.
  const text = raw
    .replace(/^\ufeff/, '')
    .replace(/\r(?!\n)/g, '\n')
    .replace(CODE_FENCE, '');
  const [line, stated] = /^"?sep=([\t;|,])"?(?=\r?\n)/i.exec(text) ?? [];
  if (line) return { text: text.slice(line.length), stated: stated as Separator };
  if (!/^\s*\[[\s[]*[-+.\d]/.test(text) || !text.trimEnd().endsWith(']')) return { text };
  const rows = text
    .trim()
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .replace(/,\s?/g, ',');
  return {
    text: rows
      .replace(/\],?\s?\[|;\s?/g, '\n')
      .replace(/\s?[[\]]\s?/g, '')
      .replace(/ ?,| /g, '\t')
      .replace(/^\t/gm, ''),
    stated: '\t',
  };
}

/** The one reader of tables. It takes a table as a spreadsheet saves it, and keeps bad cells for the program to name. */
export function readTable(
  raw: string,
  shape: Shape,
  options: TableOptions,
  report?: Report,
): Outcome<Table, TableProblem> {
  const { text, stated } = tidied(raw);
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
  eachRow(text, separator, (row) => {
    const { number, filled } = row;
    if (row.hasOpenQuote) problems.push({ code: 'openQuote', row: number });
    else if (number <= (headings.rows.at(-1) ?? 0)) return true;
    else if (rows.length > 0 && TOTAL.test(row.cells[0] ?? '')) totals.push(number);
    else if (filled > WIDEST_ROW) problems.push({ code: 'tooWide', row: number });
    else if (filled > width) problems.push({ code: 'longRow', row: number, cells: filled, width });
    else take(row);
    if (number % ROWS_A_REPORT === 0) report?.(row.share);
    return problems.length === 0;
  });

  const notes: TableNote[] = [];
  if (headings.rows.length > 0) notes.push({ code: 'headings', rows: headings.rows, last: headings.last });
  const [first = 0, last = 0] = [rows.values[0], rows.values.at(-1)];
  const count = last - first + 1 - rows.length - totals.filter((row) => row < last).length;
  if (rows.length > 0 && count > 0) notes.push({ code: 'emptyRows', count });
  if (totals.length > 0) notes.push({ code: 'totals', rows: totals });
  if (isGuess && separator === ',') notes.push({ code: 'commasSplit' });
  const problem = problems[0] ?? marks.settle(cells.values, separator, notes);
  if (problem) return { problem };
  if (!columns.some(({ numbers }) => numbers > 0)) return { problem: { code: 'noNumbers' } };
  return { value: { cells: cells.values, starts: starts.values, rows: rows.values, columns, notes } };
}

export type ReadProblem = SourceProblem | TableProblem;
export type ReadNote = SourceNote | TableNote;

export async function openTable(
  source: Source,
  shape: Shape,
  options: TableOptions,
  report: Report,
): Promise<Outcome<{ table: Table; notes: ReadNote[] }, ReadProblem>> {
  const opened = await readSource(source);
  if ('problem' in opened) return opened;
  const read = readTable(opened.value.text, shape, options, report);
  return 'problem' in read
    ? read
    : { value: { table: read.value, notes: [...opened.value.notes, ...read.value.notes] } };
}
