import { itemAt, type Game } from './game.ts';
import { cellIndex, cellsWithin, type Cell } from './grid.ts';
import { breaks } from './kinds.ts';
import { react } from './step.ts';
import { Turn } from './turn.ts';

/** The cells that the blasts of one second will reach. */
export interface Danger {
  readonly at: number;
  readonly cells: readonly Cell[];
  /** Those of them in which Homer would be killed. */
  readonly deadly: readonly Cell[];
  /** Where the blasts come from, lit or set off by a chain. */
  readonly sources: readonly Cell[];
}

/** What will explode, and when, if nothing more is moved: chains, and groups that a blast lights, included. */
export function forecast(game: Game): Danger[] {
  const { world } = game;
  const turn = new Turn(game);
  const dangers: Danger[] = [];
  // A donut just dropped is counted towards a critical mass only in the next second.
  let arrivals = itemAt(game, game.homer) ? [game.homer] : [];
  while (turn.nextBlast <= world.rules.timeLimit) {
    turn.time = arrivals.length > 0 ? turn.time + 1 : turn.nextBlast;
    react(turn, arrivals);
    arrivals = [];
    const blasts = turn.events.splice(0).filter((event) => event.type === 'exploded');
    const [cells, deadly] = [new Map<number, Cell>(), new Map<number, Cell>()];
    for (const { cell: source, strength } of blasts) {
      const kills = breaks(strength, world.rules.homerDurability);
      if ((kills ? deadly : cells).size === world.width * world.height) continue;
      for (const cell of cellsWithin(world, source, strength)) {
        cells.set(cellIndex(world, cell), cell);
        if (kills) deadly.set(cellIndex(world, cell), cell);
      }
    }
    const sources = blasts.map(({ cell }) => cell);
    if (blasts.length > 0)
      dangers.push({ at: turn.time, cells: [...cells.values()], deadly: [...deadly.values()], sources });
  }
  return dangers;
}
