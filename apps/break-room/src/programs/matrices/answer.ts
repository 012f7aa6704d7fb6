import type { Language } from '@critical-mass/ui/language.ts';
import { csvOf } from '../../desk/csv.ts';
import type { Source } from '../../desk/source.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';
import { BadCells, hasBotchedCells } from '../../tables/columns.ts';
import type { Preview } from '../../tables/preview.ts';
import { openTable, type ReadProblem } from '../../tables/read.ts';
import type { Table, TableOptions } from '../../tables/table.ts';
import { calculate, type Matrix, type MatrixProblem, type Operation, type Size } from './matrix.ts';

/** The page shows no more rows and columns than this. The file has them all. */
export const MOST_SHOWN = 30;

interface Given {
  readonly source: Source;
  readonly options: TableOptions;
}

export interface Request {
  readonly operands: readonly [Given, Given];
  readonly operation: Operation;
  readonly language: Language;
}

type Operand<Value> = Outcome<Value, ReadProblem> & { readonly preview?: Preview };

export interface Answer {
  readonly operands: readonly Operand<Size>[];
  /** Null while an operand has a problem. */
  readonly result: Outcome<Size & { readonly corner: number[][]; readonly csv: Blob }, MatrixProblem> | null;
}

/** Words down the left are labels, and so is a first column with no name under a header, as pandas and R save it. */
function labelColumnsOf({ columns, rows }: Table): number {
  // Anywhere else, and in a matrix of one row, words are mistakes.
  const [first, next] = columns.filter(
    (column) => column.numbers > 0 || (column.texts > 0 && (rows.length === 1 || hasBotchedCells(column))),
  );
  return (first?.index === 0 && !first.name && next?.name ? next : first)?.index ?? 0;
}

async function readMatrix({ source, options }: Given, report: Report): Promise<Operand<Matrix>> {
  const opened = await openTable(source, 'matrix', options, report);
  if ('problem' in opened) return opened;
  const table = opened.value;
  const labelColumns = labelColumnsOf(table);
  const preview = opened.preview && { ...opened.preview, labelColumns };
  const used = table.columns.filter(({ index }) => !(options.columnsOut[index] ?? index < labelColumns));
  const bad = new BadCells(table);
  const values: number[] = [];
  for (let row = 0; row < table.rows.length; row++) {
    for (const column of used) values.push(bad.read(row, column));
    const verdict = bad.verdict(false);
    if ('problem' in verdict) return { ...verdict, preview };
  }
  return {
    value: { rows: table.rows.length, columns: used.length, values: new Float64Array(values) },
    preview,
  };
}

export async function answerTo(
  { operands: given, operation, language }: Request,
  report: Report,
): Promise<Answer> {
  const a = await readMatrix(given[0], (share) => report(0.2 * share));
  const b = await readMatrix(given[1], (share) => report(0.2 + 0.2 * share));
  const operands = [a, b].map((read) =>
    'problem' in read ? read : { ...read, value: { rows: read.value.rows, columns: read.value.columns } },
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
