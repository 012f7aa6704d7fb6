import type { Blast } from './events.ts';
import { findItems, itemAt, kindNamed, type Placed } from './game.ts';
import { cellsWithin, distance, type Cell } from './grid.ts';
import { breaks } from './kinds.ts';
import type { Turn } from './turn.ts';

/** A wider blast goes through the items still unharmed, which soon are few, rather than through its many cells. */
const WIDE = 4;

export interface Explosion {
  /** The first blast that hit Homer. */
  readonly killer: Blast | undefined;
  /** The cells whose item turned into another kind. */
  readonly turned: readonly Cell[];
}

/** Sets off every fuse that has run out. All blasts are measured before any hit item changes. */
export function explode(turn: Turn): Explosion {
  const { time } = turn;
  const due = findItems(turn, (item) => item.explodesAt !== null && item.explodesAt <= time);
  const blasts = due.map((placed) => blastOf(placed, 0));
  const affected = new Set(due.map(({ item }) => item.id));
  const hits: (Placed & { by: Blast })[] = [];

  let spared: Placed[] | undefined;
  const within = ({ cell: source, strength }: Blast): Cell[] => {
    if (strength <= WIDE) return cellsWithin(turn.world, source, strength);
    spared = (spared ?? findItems(turn, () => true)).filter(
      ({ item }) => item.kind.durability !== null && !affected.has(item.id),
    );
    return spared.filter(({ cell }) => distance(cell, source) <= strength).map(({ cell }) => cell);
  };

  for (const blast of blasts) {
    for (const cell of within(blast)) {
      const item = itemAt(turn, cell);
      if (!item || !breaks(blast.strength, item.kind.durability) || affected.has(item.id)) continue;
      affected.add(item.id);
      if (item.kind.chains) blasts.push(blastOf({ cell, item }, blast.wave + 1));
      else hits.push({ cell, item, by: blast });
    }
  }

  for (const blast of blasts) {
    turn.put(blast.cell, null);
    turn.events.push({ type: 'exploded', time, ...blast });
  }
  const turned: Cell[] = [];
  for (const hit of hits) {
    const { becomes } = hit.item.kind;
    if (becomes === null) {
      turn.put(hit.cell, null);
      turn.events.push({ type: 'destroyed', time, ...hit });
    } else {
      const into = kindNamed(turn.world, becomes);
      turn.put(hit.cell, { id: hit.item.id, kind: into, explodesAt: null });
      turn.events.push({ type: 'turned', time, ...hit, into });
      turned.push(hit.cell);
    }
  }

  const { homerDurability } = turn.world.rules;
  const killer = blasts.find(
    ({ cell, strength }) => distance(cell, turn.homer) <= strength && breaks(strength, homerDurability),
  );
  return { killer, turned };
}

function blastOf({ cell, item }: Placed, wave: number): Blast {
  return { cell, item, strength: item.kind.strength ?? 0, wave };
}
