import type { Mark } from './cell.ts';

export interface TableOptions {
  /** Settles what `1,5` and `1,234` mean: found from the table, a decimal point, a decimal comma, or two cells. */
  readonly format: 'auto' | 'point' | 'comma' | 'split';
  /** For a header that is made of numbers. One of words is found without it. */
  readonly hasHeader: boolean;
  readonly skipsBad: boolean;
}

export const USUAL: TableOptions = { format: 'auto', hasHeader: false, skipsBad: false };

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
  | ({ readonly code: 'decimalOrThousands' | 'badCell'; readonly text: string } & Place)
  | ({ readonly code: 'emptyCell' } & Place);

export type TableNote =
  | { readonly code: 'headings'; readonly rows: readonly number[]; readonly last: string }
  | { readonly code: 'totals'; readonly rows: readonly number[] }
  | { readonly code: 'emptyRows'; readonly count: number }
  | { readonly code: 'commasSplit' }
  | { readonly code: 'pointIsDecimal' | 'textColumn' | 'mayBeHeader'; readonly text: string }
  | { readonly code: 'oneColumn'; readonly column: number }
  | ({ readonly code: 'shortColumn' } & Place)
  | ({ readonly code: 'skipped'; readonly count: number } & Place);

export interface Column {
  /** Empty without a header. */
  readonly name: string;
  numbers: number;
  texts: number;
  firstText?: { readonly row: number; readonly text: string };
}

/** The rows that hold data, one after another in one array, since a million small arrays would be slow. */
export interface Table {
  /** NaN for text, and `EMPTY_CELL` for nothing. */
  readonly cells: Float64Array;
  /** Where each row starts in `cells`, and then where the last one ends. */
  readonly starts: Float64Array;
  /** Each row's number in the file. */
  readonly rows: Float64Array;
  readonly columns: readonly Column[];
  readonly notes: readonly TableNote[];
}

export const WIDEST_ROW = 1_000_000;

/** No cell is ever read as infinite, so this is free to use. */
export const EMPTY_CELL = Infinity;
