export interface Point {
  readonly x: number;
  /** NaN leaves a gap in a line. */
  readonly y: number;
}

export interface Series {
  readonly label: string;
  /** `marked` is a line with a mark at each point. Bars stand at even distances, and touch. */
  readonly kind: 'line' | 'marked' | 'dots' | 'bars';
  readonly points: readonly Point[];
}

export interface Axis {
  readonly label: string;
  readonly min?: number;
  readonly max?: number;
  readonly isWhole?: boolean;
  /** The values are milliseconds, on a clock with no summer time. It needs `min` and `max`. */
  readonly time?: 'date' | 'time' | 'dateTime';
  /** The values are indices of these. */
  readonly names?: readonly string[];
}

export interface Plot {
  readonly series: readonly Series[];
  readonly x: Axis;
  readonly y: Axis;
}
