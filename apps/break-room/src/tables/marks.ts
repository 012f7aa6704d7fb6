import { excerpt } from '../kit/outcome.ts';
import type { Mark, Reading } from './cell.ts';
import { NumberList } from './number-list.ts';
import type { Separator } from './records.ts';
import type { Place, TableNote, TableProblem } from './table.ts';

interface Doubt extends Place {
  readonly text: string;
  readonly mark: Mark;
  /** For each such cell, its index and then its value as thousands. */
  readonly cells: NumberList;
}

const only = (marks: ReadonlySet<Mark> | undefined) => (marks?.size === 1 ? [...marks][0] : undefined);

/** Settles cells such as `1,234` by how the other numbers of their column, or else of the table, are spelt. */
export class Marks {
  private readonly inColumn = new Map<number, Set<Mark>>();
  private readonly inTable = new Set<Mark>();
  private readonly doubts = new Map<number, Doubt>();

  see({ mark, asThousands }: Reading, text: string, index: number, row: number, column: number): void {
    if (!mark) return;
    if (asThousands === undefined) {
      this.inTable.add(mark);
      const marks = this.inColumn.get(column);
      if (marks) marks.add(mark);
      else this.inColumn.set(column, new Set([mark]));
      return;
    }
    const key = mark === '.' ? column : -column;
    const doubt = this.doubts.get(key) ?? { row, column, text: excerpt(text), mark, cells: new NumberList() };
    if (doubt.cells.length === 0) this.doubts.set(key, doubt);
    doubt.cells.push(index);
    doubt.cells.push(asThousands);
  }

  /** Corrects `cells` in place, and adds to `notes` what it had to assume. */
  settle(cells: Float64Array, separator: Separator, notes: TableNote[]): TableProblem | null {
    for (const { mark, cells: list, ...place } of this.doubts.values()) {
      const doubted = list.values;
      const evidence = this.inColumn.get(place.column) ?? this.inTable;
      // Spreadsheets use semicolons exactly where the comma is decimal.
      const assumed = mark === '.' || separator === ';' ? mark : undefined;
      const decimal = evidence.size === 0 ? assumed : only(evidence);
      if (!decimal) return { code: 'decimalOrThousands', ...place };
      if (
        evidence.size === 0 &&
        mark === '.' &&
        separator === ';' &&
        !notes.some(({ code }) => code === 'pointIsDecimal')
      )
        notes.push({ code: 'pointIsDecimal', text: place.text });
      if (decimal !== mark)
        for (let at = 0; at < doubted.length; at += 2) cells[doubted[at] ?? 0] = doubted[at + 1] ?? NaN;
    }
    return null;
  }
}
