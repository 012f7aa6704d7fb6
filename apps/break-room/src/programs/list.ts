/** Each program's folder, which is also its address, and its section of the gallery. */
export const PROGRAMS = [
  ['minesweeper', 'games'],
  ['billiards', 'games'],
  ['castle-siege', 'games'],
  ['tic-tac-toe', 'games'],
  ['battleship', 'games'],
  ['snake', 'games'],
  ['life', 'simulations'],
  ['evacuation', 'simulations'],
  ['lottery', 'simulations'],
  ['random-walk', 'simulations'],
  ['monte-carlo', 'simulations'],
  ['derivative', 'tools'],
] as const;
