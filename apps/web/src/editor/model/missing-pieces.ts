import { breaks, findCells, type Kind, type Setup } from '@critical-mass/core';

/** The fewest pieces of one kind that would give a room a critical mass able to break its door. Null if none would. */
export function missingPieces({ rows, kinds }: Setup): { kind: Kind; count: number; isMore: boolean } | null {
  const durability = kinds.find(({ id }) => id === 'door')?.durability ?? null;
  const shortfalls = kinds.flatMap((kind) => {
    if (kind.criticalMass === null || !breaks(kind.strength ?? 0, durability)) return [];
    const present = findCells(rows, (glyph) => glyph === kind.glyph).length;
    return { kind, count: kind.criticalMass - present, isMore: present > 0 };
  });
  const [least] = shortfalls.sort((a, b) => a.count - b.count);
  return least && least.count > 0 ? least : null;
}
