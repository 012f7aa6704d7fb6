import { annihilateEachOther, breaks, findItems, kindNamed, type Game, type Kind } from '@critical-mass/core';

/**
 * Whether the room holds enough to remove a door, wherever its pieces stand. It counts generously,
 * so `false` is a proof.
 */
export function canLoseDoor(game: Game): boolean {
  const { world } = game;
  const [door, donut] = [kindNamed(world, 'door'), kindNamed(world, 'donut')];
  const counts = new Map<Kind, number>(game.donuts > 0 ? [[donut, game.donuts]] : []);
  let strongest = 0;
  for (const { item } of findItems(game, () => true)) {
    counts.set(item.kind, (counts.get(item.kind) ?? 0) + 1);
    if (item.explodesAt !== null) strongest = Math.max(strongest, item.kind.strength ?? 0);
  }
  if ((counts.get(door) ?? 0) < world.exits.size) return true;

  // Stronger blasts turn more items, which may make stronger blasts still.
  for (let before = -1; strongest > before;) {
    before = strongest;
    for (const [kind, count] of withTurnedItems(game, counts, before)) {
      const explodes =
        kind === donut ||
        count >= (kind.criticalMass ?? Infinity) ||
        (kind.chains && breaks(before, kind.durability));
      if ((explodes && kind === door) || annihilateEachOther(kind, door)) return true;
      if (explodes) strongest = Math.max(strongest, kind.strength ?? 0);
    }
  }
  return breaks(strongest, door.durability);
}

/** The most items of each kind that blasts of this strength could leave. */
function withTurnedItems({ world }: Game, counts: ReadonlyMap<Kind, number>, strength: number) {
  const most = new Map<Kind, number>();
  for (const [first, count] of counts) {
    const stages = new Set([first]);
    for (const kind of stages) {
      most.set(kind, (most.get(kind) ?? 0) + count);
      if (kind.becomes !== null && breaks(strength, kind.durability))
        stages.add(kindNamed(world, kind.becomes));
    }
  }
  return most;
}
