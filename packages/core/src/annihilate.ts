import { itemAt } from './game.ts';
import { cellIndex, DIRECTIONS, neighbour, type Cell } from './grid.ts';
import { annihilateEachOther } from './kinds.ts';
import type { Turn } from './turn.ts';

/**
 * Removes annihilating pairs, in reading order. Each pass leaves no pair behind, so a new pair must
 * include one of the cells that have gained an item since.
 */
export function annihilate(turn: Turn, arrivals: readonly Cell[]): void {
  const starts: Cell[] = [];
  for (const cell of arrivals) {
    if (DIRECTIONS.some((direction) => isPair(turn, cell, neighbour(cell, direction)))) {
      starts.push(neighbour(cell, 'up'), neighbour(cell, 'left'), cell);
    }
  }
  starts.sort((a, b) => cellIndex(turn.world, a) - cellIndex(turn.world, b));

  for (const cell of starts) {
    const partnerCell = [neighbour(cell, 'right'), neighbour(cell, 'down')].find((other) =>
      isPair(turn, cell, other),
    );
    const item = itemAt(turn, cell);
    const partner = partnerCell && itemAt(turn, partnerCell);
    if (!item || !partner) continue;
    turn.put(cell, null);
    turn.put(partnerCell, null);
    const pair = [
      { cell, item },
      { cell: partnerCell, item: partner },
    ] as const;
    turn.events.push({ type: 'annihilated', time: turn.time, pair });
  }
}

function isPair(turn: Turn, a: Cell, b: Cell): boolean {
  const first = itemAt(turn, a);
  const second = itemAt(turn, b);
  return (
    first?.explodesAt === null && second?.explodesAt === null && annihilateEachOther(first.kind, second.kind)
  );
}
