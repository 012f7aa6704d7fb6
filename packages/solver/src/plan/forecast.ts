import { step, type Game, type GameEvent } from '@critical-mass/core';
import type { Board } from './board.ts';

export interface Forecast {
  /** The room once every fuse has burnt down, if Homer touches nothing. Only its grid means anything. */
  readonly room: Game;
  readonly events: readonly GameEvent[];
  /** Seconds until the last blast. */
  readonly wait: number;
}

const OUT_OF_HARM = { x: -1000, y: -1000 };
/** Kinds that turn into each other could keep a room burning for a very long time. */
const LONGEST_AFTERMATH = 100;

/** Lets the core burn the fuses down, by having Homer take one very slow step far outside the room. */
export function forecast(board: Board, game: Game): Forecast {
  if (game.nextBlast === Infinity) return { room: game, events: [], wait: 0 };
  const stepTime = game.nextBlast - game.time + LONGEST_AFTERMATH;
  const world = { ...game.world, rules: { ...game.world.rules, stepTime, timeLimit: Infinity } };
  const result = step({ ...game, world, homer: OUT_OF_HARM }, 'up');
  if (!result.ok) return { room: game, events: [], wait: 0 };
  const { events } = result;
  board.spend(3 * board.size + 100 * events.length);
  const lastBlast = events.findLast(({ type }) => type === 'exploded')?.time ?? game.time;
  return { room: { ...result.game, world: game.world }, events, wait: lastBlast - game.time };
}
