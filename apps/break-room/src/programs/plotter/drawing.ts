import type { Plot } from '../../chart/series.ts';
import type { Cell } from '../../desk/csv.ts';

export interface Drawing {
  readonly plot: Plot;
  /** The figures behind the picture, under a header. */
  readonly table: Iterable<readonly Cell[]>;
}
