import { isInside, itemAt, neighbour, step, type Game } from '@critical-mass/core';
import type { Break } from '@critical-mass/solver';
import type { Lead } from './solutions.ts';

/**
 * Where a solution's keys first fail, played from its first deed on, so that Homer's start does not matter.
 * The search knows better, but a room that is quickly proved impossible ends it before it has tried its guide.
 */
export function firstBreak(game: Game, { commands, guide: { deeds } }: Lead): Break | null {
  const [first] = deeds;
  if (!first) return null;
  if (!isInside(game.world, first.from) || itemAt(game, first.from))
    return { step: first.step, cell: first.from };
  const deedAt = new Map(deeds.map((deed) => [deed.step, deed]));
  let now = { ...game, homer: first.from };
  for (const [index, command] of commands.entries()) {
    if (index + 1 < first.step) continue;
    const cell = command === 'drop' ? now.homer : neighbour(now.homer, command);
    const meant = deedAt.get(index + 1)?.kind;
    const result = step(now, command);
    const isMissing = meant && itemAt(now, cell)?.kind.id !== meant;
    if (isMissing || !result.ok || result.game.status === 'killed') return { step: index + 1, cell };
    now = result.game;
    if (now.status !== 'playing') break;
  }
  return null;
}
