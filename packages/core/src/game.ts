import { cellIndex, type Cell, type Direction, type Size } from './grid.ts';
import { FLOOR, type Kind } from './kinds.ts';

export interface Rules {
  readonly timeLimit: number;
  readonly donuts: number;
  readonly stepTime: number;
  readonly homerDurability: number;
}

export const STANDARD_RULES: Rules = { timeLimit: 600, donuts: 5, stepTime: 1, homerDurability: 1 };

/** What the engine needs of a level. It must be valid: checking it is the loader's job. */
export interface Setup {
  readonly rows: readonly string[];
  readonly rules: Rules;
  /** Every kind, the standard ones included. */
  readonly kinds: readonly Kind[];
}

/** The part of a game that no move changes. */
export interface World extends Size {
  readonly rules: Rules;
  readonly kinds: ReadonlyMap<string, Kind>;
  /** The `cellIndex` of each exit. */
  readonly exits: ReadonlySet<number>;
}

export interface Item {
  /** Stays the same while the item is pushed, lit or turned. */
  readonly id: number;
  readonly kind: Kind;
  /** The clock time at which it explodes; null while it is unlit. */
  readonly explodesAt: number | null;
}

export type Row = readonly (Item | null)[];
export type Status = 'playing' | 'escaped' | 'killed' | 'timeout';
export type Command = Direction | 'drop';

/** Never changed once made. Successive games share the rows that a move left alone. */
export interface Game {
  readonly world: World;
  readonly grid: readonly Row[];
  readonly homer: Cell;
  readonly status: Status;
  readonly time: number;
  readonly donuts: number;
  /** The earliest `explodesAt` in the room; Infinity when nothing is lit. */
  readonly nextBlast: number;
  readonly nextItemId: number;
}

export interface Placed {
  readonly cell: Cell;
  readonly item: Item;
}

export interface Fuse extends Cell {
  readonly at: number;
}

export function itemAt(game: Pick<Game, 'grid'>, { x, y }: Cell): Item | null {
  return game.grid[y - 1]?.[x - 1] ?? null;
}

export function isExit(world: World, cell: Cell): boolean {
  return world.exits.has(cellIndex(world, cell));
}

export function kindNamed(world: World, id: string): Kind {
  const kind = world.kinds.get(id);
  if (!kind) throw new Error(`The level has no kind "${id}".`);
  return kind;
}

/** The items that pass the test, in reading order. */
export function findItems(game: Pick<Game, 'grid'>, test: (item: Item) => boolean): Placed[] {
  const found: Placed[] = [];
  game.grid.forEach((row, top) => {
    for (let left = 0; left < row.length; left++) {
      const item = row[left];
      if (item && test(item)) found.push({ cell: { x: left + 1, y: top + 1 }, item });
    }
  });
  return found;
}

export function fusesOf(game: Pick<Game, 'grid'>): Fuse[] {
  return findItems(game, (item) => item.explodesAt !== null).map(({ cell, item }) => ({
    ...cell,
    at: item.explodesAt ?? 0,
  }));
}

export function rowText(row: Row): string {
  return row.map((item) => item?.kind.glyph ?? FLOOR).join('');
}

/** The state as scripts see it. */
export interface Snapshot {
  readonly status: Status;
  readonly time: number;
  readonly donuts: number;
  readonly homer: Cell;
  readonly rows: readonly string[];
  readonly fuses: readonly Fuse[];
}

export function snapshot(game: Game): Snapshot {
  const { status, time, donuts, homer } = game;
  return { status, time, donuts, homer, rows: game.grid.map(rowText), fuses: fusesOf(game) };
}
