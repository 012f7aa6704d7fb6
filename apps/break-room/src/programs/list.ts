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
  ['plotter', 'tools'],
  ['derivative', 'tools'],
  ['caesar', 'tools'],
  ['histogram', 'tools'],
  ['matrices', 'tools'],
] as const;
