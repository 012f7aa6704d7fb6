/** Each program's folder, which is also its address, and its section of the gallery. */
export const PROGRAMS = [
  ['minesweeper', 'games'],
  ['billiards', 'games'],
  ['castle-siege', 'games'],
  ['tic-tac-toe', 'games'],
  ['battleship', 'games'],
  ['snake', 'games'],
] as const;
