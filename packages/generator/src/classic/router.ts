import { cellIndex, DIRECTIONS, type Cell, type Direction, type Game } from '@critical-mass/core';
import { SIZE } from './sketch.ts';

const { width } = SIZE;
const AREA = width * SIZE.height;
const STRIDES = [-width, width, -1, 1];
const PUSH_SECONDS = 5;

export const indexOf = (cell: Cell) => cellIndex(SIZE, cell);
const cellOf = (index: number): Cell => ({ x: (index % width) + 1, y: Math.floor(index / width) + 1 });

export interface Route {
  readonly moves: readonly Direction[];
  /** Where it leaves the piece. */
  readonly end: Cell;
}

export interface Errand {
  readonly piece: Cell;
  /** Cells that the piece may pass through. */
  readonly mayCross: (cell: Cell) => boolean;
  /** Cells where it is wanted, which need not be among those. */
  readonly mayEnd: (cell: Cell) => boolean;
  readonly most: number;
}

/** True for each empty cell and each donut that is safe to pick up. */
function walkable(game: Game): boolean[] {
  return game.grid.flat().map((item) => !item || (item.kind.touch === 'collect' && item.explodesAt === null));
}

/** The steps from each cell to `goal`, as a function. It looks through whatever is not a wall. */
export function stepsTo(game: Game, goal: Cell): (cell: Cell) => number {
  const items = game.grid.flat();
  const steps = new Map([[indexOf(goal), 0]]);
  for (const [index, count] of steps) {
    for (const next of STRIDES.map((stride) => index + stride)) {
      const item = items[next];
      if (item !== undefined && item?.kind.touch !== 'block' && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return (cell) => steps.get(indexOf(cell)) ?? AREA;
}

/** The shortest walk to a cell that passes the test, pushing nothing. */
export function findWalk(game: Game, isGoal: (cell: Cell) => boolean): Direction[] | null {
  const open = walkable(game);
  const walks = new Map<number, Direction[]>([[indexOf(game.homer), []]]);
  for (const [index, walk] of walks) {
    if (isGoal(cellOf(index))) return walk;
    DIRECTIONS.forEach((direction, turn) => {
      const next = index + (STRIDES[turn] ?? 0);
      if (open[next] && !walks.has(next)) walks.set(next, [...walk, direction]);
    });
  }
  return null;
}

/**
 * The quickest ways to push one piece to the nearest of its goals, with all else standing still: Dijkstra's
 * search over pairs of cells, the piece's and Homer's. Fuses are ignored, so a route must be replayed.
 */
export function findPushes(game: Game, { piece, mayCross, mayEnd, most }: Errand): Route[] {
  const open = walkable(game).with(indexOf(piece), true);
  const isEmpty = game.grid.flat().map((item, index) => !item || index === indexOf(piece));
  const crossable = isEmpty.map((empty, index) => empty && mayCross(cellOf(index)));
  const wanted = isEmpty.map((empty, index) => empty && mayEnd(cellOf(index)));
  const first = indexOf(piece) * AREA + indexOf(game.homer);
  const cameFrom = new Int32Array(AREA * AREA);
  // One list for each second, of states, each followed by the state before it.
  const due: (number[] | undefined)[] = [[first, first]];
  const routes: Route[] = [];

  for (let time = 0; time < due.length; time++) {
    const arrivals = due[time] ?? [];
    for (let place = 0; place < arrivals.length; place += 2) {
      const state = arrivals[place] ?? 0;
      if (cameFrom[state]) continue;
      cameFrom[state] = arrivals[place + 1] ?? 0;
      const homer = state % AREA;
      const load = (state - homer) / AREA;
      if (wanted[load]) {
        wanted[load] = false;
        routes.push({ moves: movesTo(state, cameFrom), end: cellOf(load) });
        if (routes.length === most) return routes;
      }
      if (!crossable[load]) continue;
      for (const stride of STRIDES) {
        const isPush = homer + stride === load;
        if (isPush ? !crossable[load + stride] && !wanted[load + stride] : !open[homer + stride]) continue;
        const next = state + stride + (isPush ? stride * AREA : 0);
        if (!cameFrom[next]) (due[time + (isPush ? PUSH_SECONDS : 1)] ??= []).push(next, state);
      }
    }
  }
  return routes;
}

function movesTo(last: number, cameFrom: Int32Array): Direction[] {
  const moves: Direction[] = [];
  for (let state = last; ;) {
    const before = cameFrom[state] ?? state;
    const direction = DIRECTIONS[STRIDES.indexOf((state % AREA) - (before % AREA))];
    if (!direction) return moves.reverse();
    moves.push(direction);
    state = before;
  }
}
