import { itemAt, type Placed } from './game.ts';
import { DIRECTIONS, neighbour, type Cell } from './grid.ts';
import type { Turn } from './turn.ts';

/**
 * Lights each group of critical size that includes one of the given cells. Lighting a group twice
 * changes nothing, so only the cells that have gained an item since the last time need a look.
 */
export function ignite(turn: Turn, arrivals: readonly Cell[]): void {
  let seen: Set<number> | undefined;
  for (const cell of arrivals) {
    const item = itemAt(turn, cell);
    if (!item || item.kind.criticalMass === null || item.kind.fuse === null) continue;
    seen ??= new Set();
    if (seen.has(item.id)) continue;
    const group = groupOf(turn, { cell, item }, seen);
    if (group.length >= item.kind.criticalMass) light(turn, group, turn.time + item.kind.fuse);
  }
}

function groupOf(turn: Turn, first: Placed, seen: Set<number>): Placed[] {
  const group = [first];
  seen.add(first.item.id);
  for (const member of group) {
    for (const direction of DIRECTIONS) {
      const cell = neighbour(member.cell, direction);
      const item = itemAt(turn, cell);
      if (item?.kind !== first.item.kind || seen.has(item.id)) continue;
      seen.add(item.id);
      group.push({ cell, item });
    }
  }
  return group;
}

function light(turn: Turn, group: readonly Placed[], freshFuse: number): void {
  const explodesAt = group.reduce((at, { item }) => Math.min(at, item.explodesAt ?? at), freshFuse);
  for (const { cell, item } of group) {
    if (item.explodesAt === explodesAt) continue;
    const lit = { id: item.id, kind: item.kind, explodesAt };
    turn.put(cell, lit);
    turn.events.push({ type: 'lit', time: turn.time, cell, item: lit });
  }
}
