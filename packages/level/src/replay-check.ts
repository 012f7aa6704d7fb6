import { start, step } from '@critical-mass/core';
import type { Level } from './draft.ts';
import { parseMoves } from './moves.ts';
import type { Problem } from './problems.ts';

/** No checksum covers a link's moves. But a recorded game has no refused move, so one is a sign of damage. */
export function checkReplay(level: Level, moves: string, hasEnd: boolean): Problem[] {
  const parsed = parseMoves(moves);
  if (!parsed.ok) return [];
  const place = { path: ['moves'] };
  let { game } = start(level);
  for (const [index, command] of parsed.commands.entries()) {
    const result = step(game, command);
    if (!result.ok) return [{ code: 'replay-astray', move: index + 1, place }];
    game = result.game;
  }
  return !hasEnd && game.status === 'playing' ? [{ code: 'replay-unfinished', place }] : [];
}
