/** The person is always X, and the computer O. */
export type Side = 'x' | 'o';
/** Nine cells, row by row. */
export type Board = readonly (Side | null)[];
export type Line = readonly [number, number, number];
/** As X sees it. */
export type Outcome = 'win' | 'draw' | 'loss';

export const EMPTY: Board = Array.from({ length: 9 }, () => null);

const LINES: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export const freeCells = (board: Board) => [...board.keys()].filter((cell) => !board[cell]);

/** One move can complete two lines. */
export const fullLines = (board: Board) =>
  LINES.filter(([a, b, c]) => board[a] && board[a] === board[b] && board[a] === board[c]);

export function outcomeOf(board: Board): Outcome | undefined {
  const [line] = fullLines(board);
  if (line) return board[line[0]] === 'x' ? 'win' : 'loss';
  return board.includes(null) ? undefined : 'draw';
}
