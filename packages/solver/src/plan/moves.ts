import { breaks, cellsWithin, distance, kindNamed, step } from '@critical-mass/core';
import type { Command, Game } from '@critical-mass/core';
import { cheapest, NEVER, type Board } from './board.ts';
import type { Forecast } from './forecast.ts';
import type { Advice } from './deliveries.ts';
import { commandOf, Reach } from './reach.ts';

/** Commands worth trying from one position: each is a walk and then a push, a drink or a drop, or a retreat. */
export function movesFrom(
  board: Board,
  game: Game,
  future: Forecast,
  advice: Advice,
  width: number,
): Command[][] {
  const reach = new Reach(board, game);
  const things = nearestFew(board, game, spotsNear(board, game, advice.route, width), advice, width);
  const moves: Command[][] = [];
  for (const exit of game.world.exits) {
    const spot = board.spotOf({
      x: (exit % game.world.width) + 1,
      y: Math.floor(exit / game.world.width) + 1,
    });
    if (reach.has(spot)) moves.push(reach.pathTo(spot));
  }
  for (const spot of things) {
    const touch = board.itemOn(game, spot)?.kind.touch;
    for (let side = 0; side < 4; side++) {
      const behind = board.beside(spot, side ^ 1);
      if (!reach.has(behind) || (touch === 'push' && board.itemOn(game, board.beside(spot, side)))) continue;
      if (touch === 'collect' && reach.has(spot) && reach.stepsTo(behind) > reach.stepsTo(spot)) continue;
      if (touch !== 'block') moves.push([...reach.pathTo(behind), commandOf(side)]);
    }
  }
  if (game.donuts > 0) {
    const obstacles = things.filter((spot) => {
      const kind = board.itemOn(future.room, spot)?.kind;
      return (
        kind &&
        (width > 1 || (kind.touch !== 'collect' && kind.strength === null && advice.route.includes(spot)))
      );
    });
    for (const spot of dropSpots(board, game, reach, [...advice.marks, ...obstacles])) {
      moves.push([...reach.pathTo(spot), 'drop']);
    }
  }
  if (game.nextBlast < Infinity) moves.push(...retreats(board, game, reach, future, advice.errands));
  return moves;
}

/** The spots on the route, and those up to `width` steps off it. */
function spotsNear(board: Board, game: Game, route: readonly number[], width: number): Set<number> {
  const seen = new Set(route);
  let rim = [...seen];
  for (let ring = 0; ring < width; ring++) {
    // The first ring takes in only what may be jamming an item on the route.
    const from = width === 1 ? rim.filter((spot) => board.itemOn(game, spot)) : rim;
    rim = [];
    for (const spot of from) {
      for (const offset of board.offsets) {
        if (!seen.has(spot + offset)) rim.push(spot + offset);
        seen.add(spot + offset);
      }
    }
  }
  board.spend(10 * seen.size);
  return seen;
}

/** Each obstacle moved means new distance tables, which a large room can afford only for the next few. */
function nearestFew(board: Board, game: Game, spots: Set<number>, advice: Advice, width: number): number[] {
  const homer = board.spotOf(game.homer);
  const route = new Set(advice.route);
  const strength = kindNamed(game.world, 'donut').strength ?? 0;
  const remoteness = (spot: number): number => board.apart(spot, homer) + (route.has(spot) ? 0 : 8);
  let allowance = Math.ceil(3000 / board.size) * Math.max(1, width);
  return [...spots]
    .filter((spot) => board.itemOn(game, spot))
    .sort((a, b) => remoteness(a) - remoteness(b))
    .filter((spot) => {
      const kind = board.itemOn(game, spot)?.kind;
      if (!kind || (kind.touch === 'block' && !breaks(strength, kind.durability))) return false;
      return kind.strength !== null || kind.annihilates !== null || kind.becomes !== null || allowance-- > 0;
    });
}

/** The few nearest places from which a donut would hit each mark. */
function dropSpots(board: Board, game: Game, reach: Reach, marks: readonly number[]): Set<number> {
  const strength = kindNamed(game.world, 'donut').strength ?? 0;
  const spots = new Set<number>();
  for (const mark of marks.slice(0, 24)) {
    if (!breaks(strength, board.itemOn(game, mark)?.kind.durability ?? 1)) continue;
    const around = cellsWithin(game.world, board.cellOf(mark), strength).map((cell) => board.spotOf(cell));
    board.spend(10 * around.length);
    const open = around.filter((spot) => reach.has(spot)).sort((a, b) => reach.stepsTo(a) - reach.stepsTo(b));
    for (const spot of open.slice(0, 6)) spots.add(spot);
  }
  return spots;
}

/** Walks that last until the next blast and end out of its way, as near to each errand as parity allows. */
function retreats(
  board: Board,
  game: Game,
  reach: Reach,
  future: Forecast,
  errands: readonly Int32Array[],
): Command[][] {
  const { stepTime, homerDurability } = game.world.rules;
  const steps = Math.ceil((game.nextBlast - game.time) / stepTime);
  // If the blast comes in the middle of a step, Homer is still on the cell before.
  const safeAfter = Math.floor((game.nextBlast - game.time) / stepTime);
  const blasts = future.events.flatMap((event) =>
    event.type === 'exploded' && event.time === game.nextBlast && breaks(event.strength, homerDurability)
      ? [event]
      : [],
  );
  const shelters = reach.spots.filter((spot) => {
    const spare = safeAfter - reach.stepsTo(spot);
    if (spare < 0 || spare % 2 !== 0) return false;
    const cell = board.cellOf(spot);
    return blasts.every((blast) => distance(blast.cell, cell) > blast.strength);
  });
  board.spend(reach.spots.length * (2 + blasts.length));
  const chosen = new Set(shelters.slice(0, 1));
  for (const errand of errands) {
    const best = cheapest(shelters, (spot) => errand[spot] ?? NEVER);
    if (best !== undefined) chosen.add(best);
  }
  return [...chosen].flatMap((spot) => {
    const path = reach.pathTo(spot);
    const side = board.offsets.findIndex(
      (offset) => reach.has(spot + offset) && !board.itemOn(game, spot + offset),
    );
    if (side < 0 && path.length < steps) return [];
    for (let pace = 0; path.length < steps; pace++) path.push(commandOf(side ^ (pace & 1)));
    return [path];
  });
}

/** The game after a move, or null if part of it is refused or it loses. */
export function playMove(board: Board, game: Game, commands: readonly Command[]): Game | null {
  let current = game;
  for (const command of commands) {
    const result = step(current, command);
    if (!result.ok) return current.status === 'escaped' ? current : null;
    board.spend(result.events.length > 2 ? 2 * board.size : 25);
    current = result.game;
  }
  return current.status === 'playing' || current.status === 'escaped' ? current : null;
}
