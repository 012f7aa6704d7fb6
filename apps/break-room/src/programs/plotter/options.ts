import { USUAL, type TableOptions } from '../../tables/table.ts';
import type { DateOrder } from './dates.ts';

/** In place of a column's index: x counts the rows. */
export const ROW_COUNT = -1;

/** Null leaves the choice to the plotter. */
export interface Options extends TableOptions {
  readonly x: number | null;
  readonly y: number | null;
  readonly dates: DateOrder | null;
  readonly isSorted: boolean;
}

export const OPTIONS: Options = { ...USUAL, x: null, y: null, dates: null, isSorted: false };
