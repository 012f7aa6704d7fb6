import { cellsOf, neighboursOf, type Field } from './levels.ts';

/** What the player sees of a cell. An open one shows the count of mines around it. */
export type Face = 'hidden' | 'flag' | number;

export interface Game {
  readonly field: Field;
  /** Empty until the first reveal, around which they are dealt. */
  readonly mines: ReadonlySet<number>;
  readonly faces: readonly Face[];
  readonly status: 'playing' | 'won' | 'lost';
  readonly fatal?: number;
}

export type GameEvent =
  | { type: 'opened'; count: number }
  | { type: 'flagged' | 'unflagged' | 'protected' | 'already-open' | 'won' | 'lost' | 'over' }
  | { type: 'unsatisfied'; flags: number; mines: number };

export interface Move {
  readonly game: Game;
  readonly event: GameEvent;
}

export function newGame(field: Field): Game {
  return { field, mines: new Set(), faces: cellsOf(field).map(() => 'hidden'), status: 'playing' };
}

export const isOpen = (face: Face | undefined): face is number => typeof face === 'number';

export const flagsLeft = ({ field, faces }: Game) =>
  field.mines - faces.filter((face) => face === 'flag').length;

/** Opens safe cells in place, and outward from each zero. Returns all that it opened. */
export function flood(
  { field, mines }: Pick<Game, 'field' | 'mines'>,
  faces: Face[],
  cells: readonly number[],
): number[] {
  const opened: number[] = [];
  const waiting = [...cells];
  for (const cell of waiting) {
    if (isOpen(faces[cell])) continue;
    const around = neighboursOf(field, cell);
    const count = around.reduce((sum, other) => sum + Number(mines.has(other)), 0);
    faces[cell] = count;
    opened.push(cell);
    if (count === 0) waiting.push(...around);
  }
  return opened;
}

function open(game: Game, cells: readonly number[]): Move {
  const { mines } = game;
  const faces = [...game.faces];
  const { length: count } = flood(
    game,
    faces,
    cells.filter((cell) => !mines.has(cell)),
  );
  const fatal = cells.find((cell) => mines.has(cell));
  if (fatal !== undefined)
    return { game: { ...game, faces, status: 'lost', fatal }, event: { type: 'lost' } };
  if (faces.filter(isOpen).length + mines.size < faces.length)
    return { game: { ...game, faces }, event: { type: 'opened', count } };
  for (const mine of mines) faces[mine] = 'flag';
  return { game: { ...game, faces, status: 'won' }, event: { type: 'won' } };
}

/** Opens a hidden cell, or the rest around a number that has its flags. */
export function reveal(game: Game, cell: number): Move {
  const face = game.faces[cell];
  if (game.status !== 'playing') return { game, event: { type: 'over' } };
  if (face === 'flag') return { game, event: { type: 'protected' } };
  if (!isOpen(face)) return open(game, [cell]);
  const around = neighboursOf(game.field, cell);
  const hidden = around.filter((other) => game.faces[other] === 'hidden');
  const flags = around.filter((other) => game.faces[other] === 'flag').length;
  if (hidden.length === 0) return { game, event: { type: 'already-open' } };
  return flags === face ? open(game, hidden) : { game, event: { type: 'unsatisfied', flags, mines: face } };
}

export function flag(game: Game, cell: number): Move {
  const face = game.faces[cell];
  if (game.status !== 'playing') return { game, event: { type: 'over' } };
  if (isOpen(face)) return { game, event: { type: 'already-open' } };
  return {
    game: { ...game, faces: game.faces.with(cell, face === 'flag' ? 'hidden' : 'flag') },
    event: { type: face === 'flag' ? 'unflagged' : 'flagged' },
  };
}
