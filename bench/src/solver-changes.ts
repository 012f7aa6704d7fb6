import {
  DIRECTIONS,
  glyphAt,
  HOMER,
  itemAt,
  neighbour,
  replay,
  sameCell,
  start,
  walkTo,
} from '@critical-mass/core';
import type { Cell, Command, Game } from '@critical-mass/core';
import { validate } from '@critical-mass/level';
import type { Random } from '@critical-mass/random';
import { solvedBefore, type Case } from './solver-cases.ts';

const TRIES = 300;
const OBSTACLES = ['#', '=', '$'];
const STEPS_ASTRAY = { least: 2, most: 5 };

/** Each command of a solution, and the game just before it. */
type Route = readonly { readonly game: Game; readonly command: Command }[];

/** The room with Homer moved by one cell, and with an obstacle on his way. Its old keys no longer escape. */
export function edits(room: Case, random: Random): Case[] {
  const earlier = solvedBefore(room);
  const route = routeOf(room);
  const { rows } = room.level;
  const { homer } = start(room.level).game;
  const edited = (cell: Cell, glyph: string): Case | undefined => {
    if (glyphAt(rows, cell) !== '.') return undefined;
    const cleared = glyph === HOMER ? withGlyph(rows, homer, '.') : rows;
    const { level } = validate({ ...room.level, rows: withGlyph(cleared, cell, glyph) });
    if (!level) return undefined;
    const { game } = start(level);
    const known = timeAlong(route, game);
    if (known === null || replay(game, earlier.solution).status === 'escaped') return undefined;
    return { name: `${room.name}, ${glyph} at ${cell.x},${cell.y}`, level, known, earlier };
  };
  return [
    ...firstOf(() => edited(neighbour(homer, random.pick(DIRECTIONS)), HOMER)),
    ...firstOf(() => edited(random.pick(route).game.homer, random.pick(OBSTACLES))),
  ];
}

/** A position a few steps off the route: one with nothing lit, and one under a burning fuse. */
export function wrongTurns(room: Case, random: Random): Case[] {
  const earlier = solvedBefore(room);
  const route = routeOf(room);
  const astray = (isBurning: boolean): Case | undefined => {
    const at = random.between(1, route.length - 1);
    const left = route[at]?.game;
    if (!left || left.nextBlast < Infinity !== isBurning) return undefined;
    const length = random.between(STEPS_ASTRAY.least, STEPS_ASTRAY.most);
    const steps = Array.from({ length }, () => random.pick(DIRECTIONS));
    const game = replay(left, steps);
    const hasOnlyWalked = game.time === left.time + length * game.world.rules.stepTime;
    const isOff = route.slice(at, at + length + 1).every((on) => !sameCell(on.game.homer, game.homer));
    const known = hasOnlyWalked && isOff ? timeAlong(route.slice(at), game) : null;
    if (known === null) return undefined;
    const name = `${room.name}, ${length} steps off at ${at}${isBurning ? ', under a fuse' : ''}`;
    return { name, level: room.level, known, earlier, played: [...earlier.solution.slice(0, at), ...steps] };
  };
  return [false, true].flatMap((isBurning) => firstOf(() => astray(isBurning)));
}

function routeOf(room: Case): Route {
  let next = start(room.level).game;
  return solvedBefore(room).solution.map((command) => {
    const game = next;
    next = replay(game, [command]);
    return { game, command };
  });
}

/**
 * Shows, without the solver, that an escape remains: it keeps to the route, and walks round whatever is new in
 * the way. Gives the time of that escape, or null.
 */
function timeAlong(route: Route, first: Game): number | null {
  let now = first;
  for (const { game, command } of route) {
    const to = command === 'drop' ? game.homer : neighbour(game.homer, command);
    const isObstructed = (cell: Cell) => itemAt(now, cell) !== null && itemAt(game, cell) === null;
    if (isObstructed(game.homer) || isObstructed(to)) continue;
    const walk = sameCell(now.homer, game.homer) ? [] : walkTo(now, game.homer);
    if (!walk) return null;
    now = replay(now, [...walk, command]);
  }
  return now.status === 'escaped' ? now.time : null;
}

function firstOf(attempt: () => Case | undefined): Case[] {
  for (let tried = 0; tried < TRIES; tried++) {
    const found = attempt();
    if (found) return [found];
  }
  return [];
}

const withGlyph = (rows: readonly string[], { x, y }: Cell, glyph: string) =>
  rows.map((row, top) => (top === y - 1 ? row.slice(0, x - 1) + glyph + row.slice(x) : row));
