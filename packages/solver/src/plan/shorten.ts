import { step, type Command, type Game } from '@critical-mass/core';
import type { Board } from './board.ts';

export interface Escape {
  readonly commands: readonly Command[];
  readonly time: number;
}

const CUTS = [1, 2, 4];

/** Yields the escape as the core plays it, then each faster one made by cutting out a few commands. */
export function* shorten(
  board: Board,
  game: Game,
  commands: readonly Command[],
): Generator<Escape | null, void> {
  let best = yield* playOut(board, game, commands);
  if (!best) return;
  yield best;
  // The cuts take time in the square of the length.
  if (best.commands.length > 400) return;
  for (let at = 0; at < best.commands.length; at++) {
    for (const cut of CUTS) {
      const shorter: Escape | null = yield* playOut(board, game, best.commands.toSpliced(at, cut));
      if (shorter && shorter.time < best.time) yield (best = shorter);
    }
  }
}

function* playOut(board: Board, game: Game, commands: readonly Command[]): Generator<null, Escape | null> {
  let current = game;
  for (const [index, command] of commands.entries()) {
    const result = step(current, command);
    if (!result.ok) return null;
    current = result.game;
    if (current.status === 'escaped') return { commands: commands.slice(0, index + 1), time: current.time };
    board.spend(result.events.length > 2 ? 2 * board.size : 25);
    if (board.pauseIsDue()) yield null;
  }
  return null;
}
