import { kindNamed, type Command, type Game } from '@critical-mass/core';
import { Beam } from './beam.ts';
import type { Board } from './board.ts';
import { Corridor } from './corridor.ts';
import { Itineraries } from './itineraries.ts';
import type { Scheme } from './schemes.ts';
import { Scratch } from './scratch.ts';

/** The fast rules keep their fuses in 16 bits. */
const MOST_SECONDS = 30_000;

/**
 * Searches one scheme command by command, for an escape before clock time `limit`. It finds what whole moves
 * cannot: a donut dropped in passing, a detour that uses up a wait, a push that lands in the second of a blast.
 */
export function* sweep(
  board: Board,
  game: Game,
  scheme: Scheme,
  width: number,
  limit: number,
  random: () => number,
): Generator<null, Command[] | null> {
  const { method, target, deliveries } = scheme;
  const pieces = deliveries.map(() => 0);
  board.forEachItem(game, (item, spot) => {
    const index = deliveries.findIndex(({ id }) => id === item.id);
    if (index >= 0) pieces[index] = spot;
  });
  if (!method || pieces.includes(0)) return null;

  // No one guess at the price of obstacles or of turning suits every room, so each sweep makes its own.
  const corridor = new Corridor(board, game, scheme, method.kind, 0.6 + 0.5 * random());
  yield* corridor.explore(pieces, random);
  const patience = 0.1 + 0.25 * random();
  const scratch = new Scratch(game);
  board.spend(20 * board.size);
  const slots = deliveries.map(({ slot }) => slot);
  const itineraries = new Itineraries(board, corridor, method.kind, slots);
  const fuse = kindNamed(game.world, 'donut').fuse ?? 0;
  const mission = { board, scratch, corridor, itineraries, method, target, slots, fuse, patience };
  return yield* new Beam(mission, Math.min(limit - game.time, MOST_SECONDS)).run(pieces, width);
}
