import {
  cellsWithin,
  isInside,
  isOnBorder,
  itemAt,
  neighbour,
  step,
  type Cell,
  type Command,
  type Game,
  type Kind,
} from '@critical-mass/core';
import type { Deed, Guide } from './problem.ts';

/** The guide that these commands make when they are played from this game. */
export function guideOf(game: Game, commands: readonly Command[]): Guide {
  const deeds: Deed[] = [];
  const blasts: Cell[] = [];
  let [now, last] = [game, 0];
  for (const [index, command] of commands.entries()) {
    const result = step(now, command);
    if (!result.ok) continue;
    for (const event of result.events) {
      if (event.type === 'exploded' && event.item.kind.id !== 'donut') blasts.push(event.cell);
      if (event.type === 'dropped') deeds.push({ from: now.homer, command, kind: null, step: index + 1 });
      if (event.type === 'pushed' || event.type === 'consumed' || event.type === 'collected')
        deeds.push({ from: now.homer, command, kind: event.item.kind.id, step: index + 1 });
    }
    [now, last] = [result.game, index + 1];
  }
  return { deeds, blasts, end: { step: last, cell: now.homer } };
}

/** Steps of the core that may be spent on finding the room as it was. */
const MOST_STEPS = 150_000;
const BLAST_RANGE = 3;

/**
 * The guide in a solution that may have been written for the room before an edit, when that room is not to be
 * had. It looks for the start and the one cell that, changed back, make the keys escape again.
 */
export function guideFromKeys(game: Game, keys: readonly Command[]): Guide {
  const { world } = game;
  const rules = { ...world.rules, timeLimit: Infinity };
  const lenient = { ...game, world: { ...world, rules }, donuts: keys.length };
  // The keys end on an exit, so they say where they began.
  const shift = pathOf({ x: 0, y: 0 }, keys).at(-1) ?? game.homer;
  const starts = [...world.exits]
    .map((exit) => ({
      x: (exit % world.width) + 1 - shift.x,
      y: Math.floor(exit / world.width) + 1 - shift.y,
    }))
    .filter((cell) => isInside(world, cell) && !isOnBorder(world, cell));

  let best = { game: lenient, steps: stepsPlayed(lenient, keys) };
  let spent = 0;
  const tryOut = (variant: Game) => {
    const steps = stepsPlayed(variant, keys);
    spent += Math.min(steps, keys.length) + 1;
    if (steps > best.steps) best = { game: variant, steps };
    return best.steps === Infinity || spent > MOST_STEPS;
  };
  if (
    !starts.some((homer) => tryOut({ ...withItem(lenient, homer, null), homer })) &&
    best.steps < Infinity
  ) {
    const first = best.game;
    const lastToFirst = distinct(pathOf(first.homer, keys.slice(0, best.steps + 1)).reverse());
    const near = lastToFirst.flatMap((cell) => cellsWithin(world, cell, BLAST_RANGE));
    const suspects = distinct([...lastToFirst, ...near]);
    const inside = suspects.filter((cell) => isInside(world, cell) && !isOnBorder(world, cell));
    [null, ...world.kinds.values()]
      .filter((kind) => kind?.id !== 'door' && kind?.id !== 'outer-wall')
      .some((kind) =>
        inside.some(
          (cell) => (itemAt(first, cell)?.kind ?? null) !== kind && tryOut(withItem(first, cell, kind)),
        ),
      );
  }
  return guideOf(best.game, keys);
}

const distinct = (cells: readonly Cell[]) => [
  ...new Map(cells.map((cell) => [`${cell.x} ${cell.y}`, cell])).values(),
];

function pathOf(start: Cell, keys: readonly Command[]): Cell[] {
  let cell = start;
  return [start, ...keys.flatMap((key) => (key === 'drop' ? [] : (cell = neighbour(cell, key))))];
}

/** How many keys are played before one is refused; Infinity if they escape. */
function stepsPlayed(game: Game, keys: readonly Command[]): number {
  let now = game;
  for (const [index, key] of keys.entries()) {
    const result = step(now, key);
    if (!result.ok) return index;
    now = result.game;
    if (now.status === 'escaped') return Infinity;
  }
  return keys.length;
}

function withItem(game: Game, { x, y }: Cell, kind: Kind | null): Game {
  const item = kind && { id: game.nextItemId, kind, explodesAt: null };
  const grid = game.grid.with(y - 1, (game.grid[y - 1] ?? []).with(x - 1, item));
  return { ...game, grid, nextItemId: game.nextItemId + 1 };
}
