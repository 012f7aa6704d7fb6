import { excerpt, listed, type Outcome } from '../kit/outcome.ts';
import { isBotched } from './cell.ts';
import {
  cellAt,
  EMPTY_CELL,
  type Column,
  type Place,
  type Table,
  type TableNote,
  type TableProblem,
} from './table.ts';

/** A list to choose from can be no longer than this. */
export const MOST_COLUMNS = 200;

export type NamedColumn = Pick<Column, 'index' | 'name'>;

export const nameOf = ({ index, name }: NamedColumn, wordForColumn: string): string =>
  name || `${wordForColumn} ${index + 1}`;

/** Those that a program takes unasked. A few numbers among many words are labels too, until they are chosen. */
export function numericColumns({ columns }: Table): Column[] {
  const some = columns.filter(({ numbers }) => numbers > 0);
  const mostly = some.filter(({ numbers, texts }) => 4 * numbers >= texts);
  return mostly.length > 0 ? mostly : some;
}

/** Whether a column's text stands for numbers that are missing or mistyped, and not for names. The first tells. */
export const hasBotchedCells = ({ labels }: Column): boolean => isBotched(labels.find(Boolean));

/** Names the columns of text, for a program that would otherwise take every column. */
export function textColumnNotes(table: Table, used: readonly NamedColumn[]): TableNote[] {
  const indices = new Set(used.map(({ index }) => index));
  const left = table.columns.filter(({ texts, index }) => texts > 0 && !indices.has(index));
  const text = listed(left.map(({ name, index }) => excerpt(name) || index + 1));
  return left.length > 0 ? [{ code: 'textColumn', text }] : [];
}

/** Gathers the cells that are not numbers, so that each is either refused or counted as left out. */
export class BadCells {
  private first: Extract<TableProblem, Place> | null = null;
  private count = 0;
  private readonly short: TableNote[] = [];

  constructor(private readonly table: Table) {}

  /** How many rows a column has. It may end before its neighbours do, which is noted. */
  heightOf({ index }: Column): number {
    let height = this.table.rows.length;
    while (height > 0 && cellAt(this.table, height - 1, index) === EMPTY_CELL) height--;
    const row = this.table.rows[height];
    if (row) this.short.push({ code: 'shortColumn', row, column: index + 1 });
    return height;
  }

  /** The cell's number, or NaN. In a column of dates, the caller brings the number. */
  read(row: number, { index, labels }: Column, date?: number): number {
    const cell = cellAt(this.table, row, index);
    if (Number.isFinite(date ?? cell)) return date ?? cell;
    this.count++;
    const place = { row: this.table.rows[row] ?? 0, column: index + 1 };
    if (this.first && place.row >= this.first.row) return NaN;
    const [code, text] = [
      date === undefined ? 'badCell' : 'badDate',
      excerpt(labels[row] ?? String(cell)),
    ] as const;
    this.first = cell === EMPTY_CELL ? { code: 'emptyCell', ...place } : { code, text, ...place };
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
