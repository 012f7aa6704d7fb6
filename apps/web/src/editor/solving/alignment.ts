import { FLOOR, OUTER_WALL, sizeOfRows, type Cell, type Command } from '@critical-mass/core';
import { SYMMETRIES, turnCell, turnCommand, turnRows, type Turning } from '@critical-mass/level';

/** Where the cells and commands of one room are in another. */
export interface Alignment {
  readonly cell: (cell: Cell) => Cell;
  readonly command: (command: Command) => Command;
}

/** With less than this share of its contents still in place, it is another room. */
const LEAST_SHARE_KEPT = 0.5;

/** What a room holds, in reading order. The plain border is left out: it does not move with the rest. */
function contentsOf(rows: readonly string[]): (Cell & { glyph: string })[] {
  const { width, height } = sizeOfRows(rows);
  return rows.flatMap((row, top) =>
    Array.from(row, (glyph, left) => ({ glyph, x: left + 1, y: top + 1 })).filter(
      ({ glyph, x, y }) =>
        glyph !== FLOOR && (glyph !== OUTER_WALL || (x > 1 && y > 1 && x < width && y < height)),
    ),
  );
}

/** The turn and shift that best lay a room over what edits have made of it; null if too little is left. */
export function align(before: readonly string[], after: readonly string[]): Alignment | null {
  const firstOfEach = (contents: ReturnType<typeof contentsOf>) =>
    new Map(contents.toReversed().map((each) => [each.glyph, each]));
  const landmarks = firstOfEach(contentsOf(after));
  let best = { share: 0, turns: [] as readonly Turning[], shift: { x: 0, y: 0 } };
  for (const turns of SYMMETRIES) {
    const contents = contentsOf(turns.reduce<readonly string[]>(turnRows, before));
    // A shift of the whole room moves the first piece of each kind alike, so these few are all worth trying.
    const shifts = [...firstOfEach(contents).values()].flatMap((from) => {
      const to = landmarks.get(from.glyph);
      return to ? [{ x: to.x - from.x, y: to.y - from.y }] : [];
    });
    for (const shift of [{ x: 0, y: 0 }, ...shifts]) {
      const kept = contents.filter(({ glyph, x, y }) => after[y + shift.y - 1]?.[x + shift.x - 1] === glyph);
      const share = kept.length / contents.length;
      if (share > best.share) best = { share, turns, shift };
    }
  }
  if (best.share < LEAST_SHARE_KEPT) return null;

  const { turns, shift } = best;
  return {
    cell(cell) {
      let size = sizeOfRows(before);
      for (const turning of turns) {
        cell = turnCell(cell, size, turning);
        if (turning === 'rotate') size = { width: size.height, height: size.width };
      }
      return { x: cell.x + shift.x, y: cell.y + shift.y };
    },
    command: (command) => turns.reduce(turnCommand, command),
  };
}
