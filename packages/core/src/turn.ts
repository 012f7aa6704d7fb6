import type { GameEvent, Outcome } from './events.ts';
import { itemAt, type Game, type Item, type Row, type Status, type World } from './game.ts';
import type { Cell } from './grid.ts';

/** The working copy on which one command is played out. It copies a row only when it writes to it. */
export class Turn {
  readonly world: World;
  readonly events: GameEvent[] = [];
  grid: readonly Row[];
  homer: Cell;
  status: Status;
  time: number;
  donuts: number;
  nextItemId: number;
  private readonly before: Game;
  /** Null once a lit item has gone, until someone asks again. */
  private earliestFuse: number | null;

  constructor(game: Game) {
    this.before = game;
    this.world = game.world;
    this.grid = game.grid;
    this.homer = game.homer;
    this.status = game.status;
    this.time = game.time;
    this.donuts = game.donuts;
    this.nextItemId = game.nextItemId;
    this.earliestFuse = game.nextBlast;
  }

  get nextBlast(): number {
    return (this.earliestFuse ??= earliestFuseIn(this.grid));
  }

  /** Puts an item on a cell, or clears it. */
  put(cell: Cell, item: Item | null): void {
    const explodesAt = item?.explodesAt ?? Infinity;
    const replaced = itemAt(this, cell)?.explodesAt ?? Infinity;
    if (replaced === this.earliestFuse && explodesAt > replaced) this.earliestFuse = null;
    if (this.earliestFuse !== null) this.earliestFuse = Math.min(this.earliestFuse, explodesAt);
    this.ownRow(cell.y - 1)[cell.x - 1] = item;
  }

  /** Moves an item to an empty cell, with its fuse. */
  slide(item: Item, from: Cell, to: Cell): void {
    this.ownRow(from.y - 1)[from.x - 1] = null;
    this.ownRow(to.y - 1)[to.x - 1] = item;
  }

  finish(): Outcome {
    const { world, grid, homer, status, time, donuts, nextBlast, nextItemId, events } = this;
    return { game: { world, grid, homer, status, time, donuts, nextBlast, nextItemId }, events };
  }

  private ownRow(index: number): (Item | null)[] {
    const shared = this.before.grid;
    if (this.grid === shared) this.grid = shared.slice();
    const grid = this.grid as (Item | null)[][];
    const row = grid[index] ?? [];
    return row === shared[index] ? (grid[index] = row.slice()) : row;
  }
}

function earliestFuseIn(grid: readonly Row[]): number {
  let earliest = Infinity;
  for (const row of grid) {
    for (const item of row) {
      if (item && item.explodesAt !== null && item.explodesAt < earliest) earliest = item.explodesAt;
    }
  }
  return earliest;
}
