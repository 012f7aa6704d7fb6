import { excerpt, type Outcome } from '../kit/outcome.ts';
import { EMPTY_CELL, type Table, type TableNote, type TableProblem } from './table.ts';

/** A list to choose from can be no longer than this. */
export const MOST_COLUMNS = 200;

export interface NamedColumn {
  readonly index: number;
  readonly name: string;
}

export const nameOf = ({ index, name }: NamedColumn, wordForColumn: string): string =>
  name || `${wordForColumn} ${index + 1}`;

export function cellAt({ cells, starts }: Table, row: number, column: number): number {
  const index = (starts[row] ?? 0) + column;
  return index < (starts[row + 1] ?? 0) ? (cells[index] ?? NaN) : EMPTY_CELL;
}

/** A few numbers among many words are labels too. */
export function numericColumns({ columns }: Table): NamedColumn[] {
  const some = columns.flatMap(({ name, numbers, texts }, index) =>
    numbers > 0 ? [{ index, name: excerpt(name), isMostly: 4 * numbers >= texts }] : [],
  );
  const mostly = some.filter(({ isMostly }) => isMostly);
  return (mostly.length > 0 ? mostly : some).map(({ index, name }) => ({ index, name }));
}

/** Names the columns of text, for a program that would otherwise take every column. */
export function textColumnNotes(table: Table, used: readonly NamedColumn[]): TableNote[] {
  const indices = new Set(used.map(({ index }) => index));
  const left = table.columns.flatMap(({ name, texts }, index) =>
    texts > 0 && !indices.has(index) ? [excerpt(name) || String(index + 1)] : [],
  );
  return left.length > 0
    ? [{ code: 'textColumn', text: left.slice(0, 5).join(', ') + (left.length > 5 ? '…' : '') }]
    : [];
}

/** Gathers the cells that are not numbers, so that each is either refused or counted as left out. */
export class BadCells {
  private first: Extract<TableProblem, { code: 'badCell' | 'emptyCell' | 'decimalOrThousands' }> | null =
    null;
  private count = 0;
  private readonly short: TableNote[] = [];

  constructor(private readonly table: Table) {}

  /** How many rows a column has. It may end before its neighbours do, which is noted. */
  heightOf(column: number): number {
    let height = this.table.rows.length;
    while (height > 0 && cellAt(this.table, height - 1, column) === EMPTY_CELL) height--;
    const row = this.table.rows[height];
    if (row) this.short.push({ code: 'shortColumn', row, column: column + 1 });
    return height;
  }

  /** The cell's number, or NaN. */
  read(row: number, column: number): number {
    const value = cellAt(this.table, row, column);
    if (Number.isFinite(value)) return value;
    this.count++;
    const place = { row: this.table.rows[row] ?? 0, column: column + 1 };
    if (!this.first || place.row < this.first.row) {
      const text = this.table.columns[column]?.firstText?.text ?? '';
      this.first =
        value === EMPTY_CELL ? { code: 'emptyCell', ...place } : { code: 'badCell', text, ...place };
    }
    return NaN;
  }

  verdict(skipsBad: boolean): Outcome<TableNote[], TableProblem> {
    if (!this.first) return { value: this.short };
    const { row, column } = this.first;
    return skipsBad
      ? { value: [...this.short, { code: 'skipped', count: this.count, row, column }] }
      : { problem: this.first };
  }
}
