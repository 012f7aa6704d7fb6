import { excerpt } from '../kit/outcome.ts';
import type { Mark } from './cell.ts';
import type { Row } from './records.ts';

/** What the person has said in the preview. */
export interface TableOptions {
  /** Settles what `1,5` and `1,234` mean: found from the table, a decimal point, a decimal comma, or two cells. */
  readonly format: 'auto' | 'point' | 'comma' | 'split';
  /** The header's row: 0 for none, and null to have it found. */
  readonly header: number | null;
  /** By the row's number, and by the column's index. */
  readonly rowsOut: Readonly<Partial<Record<number, boolean>>>;
  readonly columnsOut: Readonly<Partial<Record<number, boolean>>>;
  readonly skipsBad: boolean;
}

export const USUAL: TableOptions = {
  format: 'auto',
  header: null,
  rowsOut: {},
  columnsOut: {},
  skipsBad: false,
};

/** What the program wants of the table. It decides only where the text itself does not. */
export type Shape = 'list' | 'pairs' | 'matrix';

export const markOf = ({ format }: TableOptions): Mark | null =>
  format === 'point' ? '.' : format === 'comma' ? ',' : null;

/** Rows and columns count from 1, as in a spreadsheet. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export type TableProblem =
  | { readonly code: 'noNumbers' }
  | { readonly code: 'openQuote' | 'tooWide'; readonly row: number }
  | { readonly code: 'longRow'; readonly row: number; readonly cells: number; readonly width: number }
  | { readonly code: 'oneOrTwo'; readonly row: number; readonly text: string }
  | ({ readonly code: 'decimalOrThousands' | 'badCell' | 'badDate'; readonly text: string } & Place)
  | ({ readonly code: 'emptyCell' } & Place);

/** A reading that may be wrong. It opens the preview. */
export interface Doubt {
  readonly code:
    'mayBeHeader' | 'mayBeData' | 'shortHeader' | 'mayBeSummary' | 'mayBeThousands' | 'commasSplit';
  readonly row: number;
  readonly text: string;
}

export function doubtOf(code: Doubt['code'], { number, cells }: Row, separator = ', '): Doubt {
  return { code, row: number, text: excerpt(cells.slice(0, 20).join(separator)) };
}

export type TableNote =
  | { readonly code: 'textColumn'; readonly text: string }
  | ({ readonly code: 'shortColumn' } & Place)
  | ({ readonly code: 'skipped'; readonly count: number } & Place);

export interface Column {
  readonly index: number;
  /** Empty without a header. */
  readonly name: string;
  numbers: number;
  texts: number;
  /** The cells that are not numbers, each at its row's index. */
  readonly labels: (string | undefined)[];
}

/** The rows that hold data, one after another in one array, since a million small arrays would be slow. */
export interface Table {
  /** NaN for text, and `EMPTY_CELL` for nothing. */
  readonly cells: number[];
  /** Where each row starts in `cells`, and then where the last one ends. */
  readonly starts: number[];
  /** Each row's number in the file. */
  readonly rows: number[];
  /** Without those that are left out. */
  readonly columns: readonly Column[];
}

export const WIDEST_ROW = 1_000_000;

/** No cell is ever read as infinite, so this is free to use. */
export const EMPTY_CELL = Infinity;

export function cellAt({ cells, starts }: Table, row: number, column: number): number {
  const index = (starts[row] ?? 0) + column;
  return index < (starts[row + 1] ?? 0) ? (cells[index] ?? NaN) : EMPTY_CELL;
}
