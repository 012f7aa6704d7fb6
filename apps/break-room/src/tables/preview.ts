import { excerpt } from '../kit/outcome.ts';
import type { Row } from './records.ts';
import { cellAt, type Doubt, type Table } from './table.ts';

/** The first rows and the last, and between them as many more that are left out or at fault. */
const SHOWN = { first: 100, last: 10, columns: 30 };

/** How a table was read, for the person to check. */
export interface Preview {
  readonly header: number;
  /** A cell that was read as a number is that number. */
  readonly rows: readonly {
    readonly number: number;
    readonly isOut: boolean;
    readonly cells: readonly (string | number)[];
  }[];
  readonly counts: { readonly used: number; readonly out: number };
  readonly doubts: readonly Doubt[];
  /** So many columns on the left are labels, and are left out unless the person wants them. */
  readonly labelColumns?: number;
}

export class PreviewRows {
  private readonly kept: Row[] = [];
  private readonly last: Row[] = [];
  private readonly out = new Set<number>();

  see(row: Row, { isOut = false, isNotable = isOut }: { isOut?: boolean; isNotable?: boolean }): void {
    if (isOut) this.out.add(row.number);
    if (this.kept.length < (isNotable ? 2 : 1) * SHOWN.first) this.kept.push(row);
    else if (this.last.push(row) > SHOWN.last) this.last.shift();
  }

  previewOf(table: Table, header: number, doubts: readonly Doubt[]): Preview {
    const rows = [...this.kept, ...this.last]
      .sort((a, b) => a.number - b.number)
      .map(({ number, cells, filled }) => {
        const index = table.rows.indexOf(number);
        const shown = cells.slice(0, Math.min(filled, SHOWN.columns)).map((text, column) => {
          const value = cellAt(table, index, column);
          return index >= 0 && Number.isFinite(value) ? value : excerpt(text);
        });
        return { number, isOut: this.out.has(number), cells: shown };
      });
    return { header, rows, counts: { used: table.rows.length, out: this.out.size }, doubts };
  }
}
