import { fateAtFirstBlast } from './first-blast.ts';
import { forecast } from './forecast.ts';
import { isExit, itemAt, type Game } from './game.ts';
import { cellIndex, DIRECTIONS, isInside, neighbour, sameCell, type Cell, type Direction } from './grid.ts';
import { replay } from './start.ts';
import { step } from './step.ts';

/** This close to a blast, in steps, the time of reaching a cell matters as well as the cell. */
const DODGING_STEPS = 8;
const MOST_POSITIONS = 40_000;

interface Walk {
  readonly game: Game;
  readonly last: { readonly direction: Direction; readonly before: Walk } | null;
}

function directionsOf(walk: Walk): Direction[] {
  const directions: Direction[] = [];
  for (let { last } = walk; last; last = last.before.last) directions.push(last.direction);
  return directions.reverse();
}

/** Every position that Homer can reach alive over bare floor, soonest first. Only `target` may be a donut or an exit. */
function* walksFrom(game: Game, target: Cell | null): Generator<Walk> {
  const { world } = game;
  const walks: Walk[] = [{ game, last: null }];
  const seen = new Set<string>();
  for (const before of walks) {
    yield before;
    if (before.game.status !== 'playing' || walks.length > MOST_POSITIONS) continue;
    for (const direction of DIRECTIONS) {
      const cell = neighbour(before.game.homer, direction);
      const item = itemAt(before.game, cell);
      const isTarget = target !== null && sameCell(cell, target);
      if (isTarget ? item && item.kind.touch !== 'collect' : item || isExit(world, cell)) continue;
      const { time, nextBlast } = before.game;
      const isDodging = nextBlast - time <= DODGING_STEPS * world.rules.stepTime;
      const key = `${cellIndex(world, cell)} ${nextBlast} ${isDodging ? time : ''}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const result = step(before.game, direction);
      // A blast may have put something in the cell during the step.
      const isPlain =
        result.ok && !result.events.some(({ type }) => type === 'pushed' || type === 'consumed');
      if (isPlain && (result.game.status === 'playing' || result.game.status === 'escaped')) {
        walks.push({ game: result.game, last: { direction, before } });
      }
    }
  }
}

/** The quickest walk to a cell that pushes and drinks nothing and neither kills Homer nor dooms him; null if there is none. */
export function walkTo(game: Game, target: Cell): Direction[] | null {
  if (!isInside(game.world, target)) return null;
  for (const walk of walksFrom(game, target)) {
    const isSafe = () => walk.game.status === 'escaped' || fateAtFirstBlast(walk.game) !== 'killed';
    if (sameCell(walk.game.homer, target) && isSafe()) return directionsOf(walk);
  }
  return null;
}

const BACK: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };

export type Pacing =
  | { readonly ok: true; readonly commands: Direction[] }
  | { readonly ok: false; readonly reason: 'nothing-lit' | 'too-late' | 'nowhere-safe' };

/** Homer cannot wait, so this walks him to the nearest safe place, and to and fro there, until the next explosion. */
export function pace(game: Game): Pacing {
  if (game.nextBlast === Infinity) return { ok: false, reason: 'nothing-lit' };
  const { world } = game;
  const dangers = forecast(game);
  const blastAt = dangers[0]?.at ?? Infinity;
  if (blastAt >= world.rules.timeLimit) return { ok: false, reason: 'too-late' };
  const steps = Math.ceil((blastAt - game.time) / world.rules.stepTime);
  const landed = Math.floor((blastAt - game.time) / world.rules.stepTime);

  // A place that later blasts spare too is better, but not always to be had.
  for (const feared of [dangers, dangers.slice(0, 1)]) {
    const deadly = new Set(feared.flatMap((danger) => danger.deadly.map((cell) => cellIndex(world, cell))));
    for (const walk of walksFrom(game, null)) {
      const { homer, time } = walk.game;
      const walked = (time - game.time) / world.rules.stepTime;
      if (walked > landed) break;
      if ((landed - walked) % 2 !== 0 || deadly.has(cellIndex(world, homer))) continue;
      for (const side of DIRECTIONS) {
        const beside = neighbour(homer, side);
        if (walked < steps && (itemAt(walk.game, beside) || isExit(world, beside))) continue;
        const toAndFro = Array.from({ length: steps - walked }, (_, index) =>
          index % 2 === 0 ? side : BACK[side],
        );
        const end = replay(walk.game, toAndFro);
        const isHarmless =
          end.status === 'playing' &&
          end.donuts === game.donuts &&
          end.time === game.time + steps * world.rules.stepTime;
        if (isHarmless) return { ok: true, commands: [...directionsOf(walk), ...toAndFro] };
      }
    }
  }
  return { ok: false, reason: 'nowhere-safe' };
}
