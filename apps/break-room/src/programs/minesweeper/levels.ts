import { remembered } from '@critical-mass/ui/remembered.ts';

export interface Field {
  readonly columns: number;
  readonly rows: number;
  readonly mines: number;
}

export interface Level extends Field {
  /** The score of a win in no time. Each second takes a point off. */
  readonly threshold: number;
}

export const LEVELS = {
  easy: { columns: 10, rows: 10, mines: 3, threshold: 20 },
  medium: { columns: 10, rows: 10, mines: 10, threshold: 60 },
  hard: { columns: 10, rows: 10, mines: 20, threshold: 150 },
  impossible: { columns: 10, rows: 10, mines: 35, threshold: 300 },
  beginner: { columns: 9, rows: 9, mines: 10, threshold: 60 },
  intermediate: { columns: 16, rows: 16, mines: 40, threshold: 300 },
  expert: { columns: 30, rows: 16, mines: 99, threshold: 900 },
} satisfies Record<string, Level>;

export type LevelId = keyof typeof LEVELS;

export const LEVEL_IDS = Object.keys(LEVELS) as LevelId[];

export const scoreFor = ({ threshold }: Level, seconds: number) => threshold - seconds;

export const isAboveMedium = ({ mines }: Level) => mines > LEVELS.medium.mines;

const neighbourLists = remembered(({ columns, rows }: Field) => {
  const near = (centre: number, count: number) =>
    [centre - 1, centre, centre + 1].filter((each) => each >= 0 && each < count);
  return Array.from({ length: columns * rows }, (_, own) =>
    near(Math.floor(own / columns), rows)
      .flatMap((y) => near(own % columns, columns).map((x) => y * columns + x))
      .filter((other) => other !== own),
  );
});

/** Cells are numbered row by row, from 0. */
export function neighboursOf(field: Field, cell: number): readonly number[] {
  return neighbourLists(field)[cell] ?? [];
}

export const cellsOf = ({ columns, rows }: Field) =>
  Array.from({ length: columns * rows }, (_, cell) => cell);
