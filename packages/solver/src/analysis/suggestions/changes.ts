import {
  distance,
  findCells,
  FLOOR,
  NO_DISPLAY,
  glyphAt,
  HOMER,
  isOnBorder,
  neighbour,
  OUTER_WALL,
  sameCell,
  sizeOfRows,
  start,
  type Cell,
  type Command,
  type Kind,
  type Setup,
} from '@critical-mass/core';
import { eventsOf, type EventPattern } from '@critical-mass/level';
import { changed, type Change } from '../variants.ts';

/** One of each set of kinds that play alike, so that Mars is not tried as well as a crate. Walls come first. */
export function paletteOf({ kinds }: Setup): Kind[] {
  const traitsOf = (kind: Kind) => {
    const isNamed = kinds.some(({ becomes, annihilates }) => becomes === kind.id || annihilates === kind.id);
    const isOwn = isNamed || kind.criticalMass !== null;
    return JSON.stringify({ ...kind, id: isOwn && kind.id, glyph: null, ...NO_DISPLAY });
  };
  const traits = kinds.filter(({ id }) => id !== 'door').map((kind) => [traitsOf(kind), kind] as const);
  return traits.flatMap(([text, kind], index) =>
    traits.findIndex(([other]) => other === text) === index ? kind : [],
  );
}

/**
 * Every way to redraw one cell inside the border, by rising cost. Infinity leaves a change out.
 * Homer stays, and so do the items that the idea names.
 */
export function changesOf(
  setup: Setup,
  idea: readonly EventPattern[],
  costOf: (change: Change, old: string) => number,
): Change[] {
  const glyphs = [FLOOR, ...paletteOf(setup).map(({ glyph }) => glyph)];
  const size = sizeOfRows(setup.rows);
  return findCells(setup.rows, (glyph) => glyph !== HOMER)
    .filter(
      (cell) => !isOnBorder(size, cell) && !idea.some((event) => event.cell && sameCell(event.cell, cell)),
    )
    .flatMap((cell) => {
      const old = glyphAt(setup.rows, cell) ?? OUTER_WALL;
      return glyphs
        .filter((glyph) => glyph !== old)
        .map((glyph) => ({ cell, glyph, cost: costOf({ cell, glyph }, old) }));
    })
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .map(({ cell, glyph }) => ({ cell, glyph }));
}

/** The changed room; null if the change makes something light or vanish as the level starts. */
export function calmlyChanged(setup: Setup, change: Change): Setup | null {
  const variant = changed(setup, change);
  const { events } = start(variant);
  return events.length === 0 || events.length <= start(setup).events.length ? variant : null;
}

export interface Footprint {
  /** Where pieces move, and where things are dropped, taken or hit, and where Homer stands for that. */
  readonly deeds: readonly Cell[];
  readonly walk: readonly Cell[];
}

export function footprintOf(setup: Setup, commands: readonly Command[]): Footprint {
  const [deeds, walk]: [Cell[], Cell[]] = [[], []];
  const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
  for (const event of eventsOf(start(setup).game, commands)) {
    if (event.type === 'walked') walk.push(event.to);
    else if (event.type === 'pushed')
      deeds.push(neighbour(event.from, BACK[event.direction]), event.from, event.to);
    else if ('cell' in event) deeds.push(event.cell);
  }
  return { deeds, walk };
}

/** Gives each cell's distance from the nearest of these. */
export function distanceFrom(cells: readonly Cell[]): (cell: Cell) => number {
  const known = new Map<string, number>();
  return (cell) => {
    const key = `${cell.x} ${cell.y}`;
    const away =
      known.get(key) ?? cells.reduce((least, each) => Math.min(least, distance(each, cell)), Infinity);
    known.set(key, away);
    return away;
  };
}
