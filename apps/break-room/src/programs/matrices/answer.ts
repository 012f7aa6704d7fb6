import type { Language } from '@critical-mass/ui/language.ts';
import { csvOf } from '../../desk/csv.ts';
import type { Source } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';
import { isBotched } from '../../tables/cell.ts';
import { BadCells, textColumnNotes } from '../../tables/columns.ts';
import { openTable, type ReadProblem } from '../../tables/read.ts';
import type { TableNote, TableOptions } from '../../tables/table.ts';
import { calculate, type Matrix, type MatrixProblem, type Operation, type Size } from './matrix.ts';

/** The page shows no more rows and columns than this. The file has them all. */
export const MOST_SHOWN = 30;

export interface Request {
  readonly sources: readonly [Source, Source];
  readonly operation: Operation;
  readonly options: TableOptions;
  readonly language: Language;
}

type Operand = Outcome<Size & { readonly notes: readonly TableNote[] }, ReadProblem>;

export interface Answer {
  readonly operands: readonly Operand[];
  /** Null while an operand has a problem. */
  readonly result: Outcome<Size & { readonly corner: number[][]; readonly csv: Blob }, MatrixProblem> | null;
}

async function readMatrix(
  source: Source,
  options: TableOptions,
  report: Report,
): Promise<Outcome<Matrix & { notes: TableNote[] }, ReadProblem>> {
  const opened = await openTable(source, 'matrix', options, report);
  if ('problem' in opened) return opened;
  const table = opened.value;
  // Words down the left are labels. Anywhere else, and in a matrix of one row, they are mistakes.
  const first = table.columns.findIndex(
    ({ numbers, firstText }) =>
      numbers > 0 || (firstText && (table.rows.length === 1 || isBotched(firstText.text))),
  );
  const used = table.columns.map(({ name }, index) => ({ index, name })).slice(first);
  const bad = new BadCells(table);
  const values: number[] = [];
  for (let row = 0; row < table.rows.length; row++) {
    for (const { index } of used) values.push(bad.read(row, index));
    const verdict = bad.verdict(false);
    if ('problem' in verdict) return verdict;
  }
  const size = { rows: table.rows.length, columns: used.length };
  return {
    value: {
      ...size,
      values: new Float64Array(values),
      notes: [...table.notes, ...textColumnNotes(table, used)],
    },
  };
}

export async function answerTo(
  { sources, operation, options, language }: Request,
  report: Report,
): Promise<Answer> {
  const a = await readMatrix(sources[0], options, (share) => report(0.2 * share));
  const b = await readMatrix(sources[1], options, (share) => report(0.2 + 0.2 * share));
  const operands = [a, b].map((read) =>
    'problem' in read
      ? read
      : { value: { rows: read.value.rows, columns: read.value.columns, notes: read.value.notes } },
  );
  if ('problem' in a || 'problem' in b) return { operands, result: null };
  const found = calculate(a.value, operation, b.value, (share) => report(0.4 + 0.5 * share));
  if ('problem' in found) return { operands, result: found };

  const { rows, columns, values } = found.value;
  const all = Array.from({ length: rows }, (_, row) => [
    ...values.subarray(row * columns, (row + 1) * columns),
  ]);
  const corner = all.slice(0, MOST_SHOWN).map((cells) => cells.slice(0, MOST_SHOWN));
  return { operands, result: { value: { rows, columns, corner, csv: csvOf(all, language) } } };
}
