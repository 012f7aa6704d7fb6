import { isOpen, type Face } from './game.ts';
import { neighboursOf, type Field } from './levels.ts';

/** What an open number still says: this many mines are among these hidden cells. */
interface Clue {
  readonly cells: readonly number[];
  readonly mines: number;
}

export interface Deduction {
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

export function cluesOf(field: Field, faces: readonly Face[]): Clue[] {
  const clues: Clue[] = [];
  faces.forEach((face, cell) => {
    if (!isOpen(face) || face === 0) return;
    const around = neighboursOf(field, cell);
    const cells = around.filter((other) => faces[other] === 'hidden');
    if (cells.length > 0)
      clues.push({ cells, mines: face - around.filter((other) => faces[other] === 'flag').length });
  });
  return clues;
}

function fromEachAlone(clues: readonly Clue[]): Deduction | undefined {
  const safe = clues.flatMap(({ cells, mines }) => (mines === 0 ? cells : []));
  const mines = clues.flatMap((clue) => (clue.mines === clue.cells.length ? clue.cells : []));
  return safe.length + mines.length > 0 ? { safe, mines } : undefined;
}

/** If one clue's lead in mines takes every cell that it has to itself, the other's own cells are safe. */
function fromPairs(clues: readonly Clue[]): Deduction | undefined {
  for (const more of clues) {
    for (const fewer of clues) {
      if (more.mines < fewer.mines || !fewer.cells.some((cell) => more.cells.includes(cell))) continue;
      const mines = more.cells.filter((cell) => !fewer.cells.includes(cell));
      if (mines.length !== more.mines - fewer.mines) continue;
      const safe = fewer.cells.filter((cell) => !more.cells.includes(cell));
      if (safe.length + mines.length > 0) return { safe, mines };
    }
  }
  return undefined;
}

/** What follows from one number, from two that overlap, or from the count of mines left. It trusts the flags. */
export function deduce(field: Field, faces: readonly Face[]): Deduction | undefined {
  const clues = cluesOf(field, faces);
  const wholeField = () => ({
    cells: [...faces.keys()].filter((cell) => faces[cell] === 'hidden'),
    mines: field.mines - faces.filter((face) => face === 'flag').length,
  });
  return fromEachAlone(clues) ?? fromPairs(clues) ?? fromEachAlone([wholeField()]);
}

/** A cell that the open ones prove safe. The player's flags may be wrong, so they are not used. */
export function safeCell(field: Field, seen: readonly Face[]): number | undefined {
  const faces = seen.map((face): Face => (face === 'flag' ? 'hidden' : face));
  for (let found = deduce(field, faces); found; found = deduce(field, faces)) {
    if (found.safe.length > 0) return found.safe[0];
    for (const mine of found.mines) faces[mine] = 'flag';
  }
  return undefined;
}
