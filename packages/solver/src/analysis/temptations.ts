import {
  DIRECTIONS,
  distance,
  findItems,
  itemAt,
  neighbour,
  replay,
  step,
  walkTo,
  type Cell,
  type Command,
  type Direction,
  type Game,
  type Placed,
} from '@critical-mass/core';
import { eventsOf } from '@critical-mass/level';

const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };

const isFissile = ({ item: { kind } }: Pick<Placed, 'item'>) => kind.criticalMass !== null || kind.chains;

/**
 * The pushes that a player might well make in place of an escape's own, each as the moves from the start. They are
 * counted where a run of pushes begins, and each goes on as far as it tempts, so a longer corridor adds none.
 */
export function temptationsOf(first: Game, escape: readonly Command[]): Command[][] {
  const pushes = [...eventsOf(first, escape)].flatMap((event) => (event.type === 'pushed' ? event : []));
  const moved = new Set(pushes.map(({ item }) => item.id));
  const found = new Map<string, Command[]>();
  let [game, played] = [first, 0];
  for (const [index, push] of pushes.entries()) {
    const before = pushes[index - 1];
    if (before?.item.id === push.item.id && before.direction === push.direction) continue;
    [game, played] = [replay(game, escape.slice(played, push.command)), push.command];
    const pieces = findItems(game, ({ kind }) => kind.touch === 'push');
    if (pieces.some(({ item }) => item.explodesAt !== null)) continue;
    for (const piece of pieces.filter((each) => isFissile(each) || moved.has(each.item.id))) {
      for (const direction of DIRECTIONS) {
        const key = `${piece.cell.x} ${piece.cell.y} ${direction}`;
        if (found.has(key)) continue;
        const run = runOf(game, piece, direction, pieces);
        if (run) found.set(key, [...escape.slice(0, played), ...run]);
      }
    }
  }
  return [...found.values()];
}

/** An obstacle is pushed once. A fissile piece is pushed while that brings it nearer to a door, or else to another. */
function runOf(game: Game, piece: Placed, direction: Direction, pieces: readonly Placed[]): Command[] | null {
  const { exits, width } = game.world;
  const doors = [...exits].map((exit) => ({ x: (exit % width) + 1, y: Math.floor(exit / width) + 1 }));
  const partners = pieces.filter((other) => other !== piece && isFissile(other)).map(({ cell }) => cell);
  const nears = (goals: readonly Cell[], cell: Cell) => {
    const away = (from: Cell) => Math.min(...goals.map((goal) => distance(from, goal)));
    return away(neighbour(cell, direction)) < away(cell);
  };
  const goals = [doors, partners].find((each) => nears(each, piece.cell));
  if ((isFissile(piece) && !goals) || itemAt(game, neighbour(piece.cell, direction))) return null;
  const walk = walkTo(game, neighbour(piece.cell, OPPOSITE[direction]));
  if (!walk) return null;
  const run: Command[] = [...walk];
  let [now, cell] = [replay(game, walk), piece.cell];
  do {
    const result = step(now, direction);
    if (!result.ok) break;
    run.push(direction);
    [now, cell] = [result.game, neighbour(cell, direction)];
  } while (goals && isFissile(piece) && nears(goals, cell) && itemAt(now, cell)?.explodesAt === null);
  return run.length > walk.length ? run : null;
}
