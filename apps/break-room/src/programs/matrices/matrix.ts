import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Matrix extends Size {
  /** Row after row. */
  readonly values: Float64Array;
}

export type Operation = 'add' | 'subtract' | 'multiply';

/** A row and a column of modest length have a product far larger than either. */
export const MOST_CELLS = 4_000_000;

export type MatrixProblem =
  | { readonly code: 'unequal' | 'unchained' | 'hugeResult'; readonly a: Size; readonly b: Size }
  | { readonly code: 'overflow'; readonly row: number; readonly column: number };

/** Drops the digits that are only rounding, so that 0.1 + 0.2 − 0.3 is 0. `bulk` is the sum of the terms' sizes. */
function cleaned(sum: number, bulk: number, areWhole: boolean): number {
  if ((areWhole && bulk <= Number.MAX_SAFE_INTEGER) || !Number.isFinite(bulk)) return sum + 0;
  const digits = 15 - (Math.floor(Math.log10(bulk)) - Math.floor(Math.log10(Math.abs(sum))));
  return digits >= 1 ? Number(sum.toPrecision(Math.min(digits, 15))) : 0;
}

function product(a: Matrix, b: Matrix, areWhole: boolean, report: Report): Float64Array {
  const values = new Float64Array(a.rows * b.columns);
  const [sums, bulks] = [new Float64Array(b.columns), new Float64Array(b.columns)];
  const rowsAReport = Math.ceil(a.rows / 50);
  for (let row = 0; row < a.rows; row++) {
    sums.fill(0);
    bulks.fill(0);
    // In this order both matrices are read along their rows, which is what memory is quick at.
    for (let inner = 0; inner < a.columns; inner++) {
      const factor = a.values[row * a.columns + inner] ?? 0;
      for (let column = 0, at = inner * b.columns; column < b.columns; column++, at++) {
        const term = factor * (b.values[at] ?? 0);
        sums[column] = (sums[column] ?? 0) + term;
        bulks[column] = (bulks[column] ?? 0) + Math.abs(term);
      }
    }
    values.set(
      sums.map((sum, column) => cleaned(sum, bulks[column] ?? 0, areWhole)),
      row * b.columns,
    );
    if (row % rowsAReport === 0) report(row / a.rows);
  }
  return values;
}

export function calculate(
  a: Matrix,
  operation: Operation,
  b: Matrix,
  report: Report,
): Outcome<Matrix, MatrixProblem> {
  const sizes = { a: { rows: a.rows, columns: a.columns }, b: { rows: b.rows, columns: b.columns } };
  const isProduct = operation === 'multiply';
  if (isProduct && a.columns !== b.rows) return { problem: { code: 'unchained', ...sizes } };
  if (!isProduct && (a.rows !== b.rows || a.columns !== b.columns))
    return { problem: { code: 'unequal', ...sizes } };
  if (a.rows * b.columns > MOST_CELLS) return { problem: { code: 'hugeResult', ...sizes } };

  const areWhole = a.values.every(Number.isInteger) && b.values.every(Number.isInteger);
  const values = isProduct
    ? product(a, b, areWhole, report)
    : a.values.map((left, index) => {
        const right = (operation === 'add' ? 1 : -1) * (b.values[index] ?? 0);
        return cleaned(left + right, Math.abs(left) + Math.abs(right), areWhole);
      });
  const overflow = values.findIndex((value) => !Number.isFinite(value));
  if (overflow >= 0)
    return {
      problem: {
        code: 'overflow',
        row: Math.floor(overflow / b.columns) + 1,
        column: (overflow % b.columns) + 1,
      },
    };
  return { value: { rows: a.rows, columns: b.columns, values } };
}
