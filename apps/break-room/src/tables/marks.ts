import { excerpt } from '../kit/outcome.ts';
import type { Mark, Reading } from './cell.ts';
import type { Separator } from './records.ts';
import type { Doubt, Place, TableProblem } from './table.ts';

/** Settles cells such as `1,234` by how the other numbers of their column, or else of the table, are spelt. */
export class Marks {
  private readonly inColumn: (Set<Mark> | undefined)[] = [];
  private readonly inTable = new Set<Mark>();
  /** For each column and mark, the first such cell, and then each one's index and value as thousands. */
  private readonly unsettled = new Map<number, Place & { text: string; mark: Mark; pairs: number[] }>();

  see({ mark, asThousands }: Reading, text: string, index: number, row: number, column: number): void {
    if (!mark) return;
    const key = mark === '.' ? column : -column;
    if (asThousands === undefined) {
      this.inTable.add(mark);
      (this.inColumn[column] ??= new Set()).add(mark);
    } else if (!this.unsettled.get(key)?.pairs.push(index, asThousands))
      this.unsettled.set(key, { row, column, text: excerpt(text), mark, pairs: [index, asThousands] });
  }

  /** Corrects `cells` in place. With nothing to go by, a point is taken as decimal, and a comma is refused. */
  settle(cells: number[], separator: Separator): { doubt?: Doubt; problem?: TableProblem } {
    let doubt: Doubt | undefined;
    for (const { mark, pairs, ...place } of this.unsettled.values()) {
      const seen = this.inColumn[place.column] ?? this.inTable;
      // Spreadsheets use semicolons exactly where the comma is decimal.
      if (seen.size > 1 || (seen.size === 0 && mark === ',' && separator !== ';'))
        return { problem: { code: 'decimalOrThousands', ...place } };
      if (seen.size === 0 && mark === '.') doubt ??= { code: 'mayBeThousands', ...place };
      if (seen.size > 0 && !seen.has(mark))
        for (let at = 0; at < pairs.length; at += 2) cells[pairs[at] ?? 0] = pairs[at + 1] ?? NaN;
    }
    return { doubt };
  }
}
