import { itemAt, neighbour, step, type Cell, type Command, type Game } from '@critical-mass/core';
import type { Break } from '@critical-mass/solver';
import { guideOf } from '@critical-mass/solver/guide';
import type { Lead } from './lead.ts';

const ahead = (cell: Cell, command: Command) => (command === 'drop' ? cell : neighbour(cell, command));

/**
 * Where a solution's keys first fail, played from where it began, wherever Homer starts now.
 * It serves for a room that is proved impossible, as that can end the search before it has tried its guide.
 */
export function firstBreak(game: Game, { commands, guide: { deeds } }: Lead): Break | null {
  const [first] = deeds;
  if (!first) return null;
  const walked = commands.slice(0, first.step - 1).reduce(ahead, { x: 0, y: 0 });
  const kindAtStep = new Map(deeds.map((deed) => [deed.step, deed.kind]));
  let now = { ...game, homer: { x: first.from.x - walked.x, y: first.from.y - walked.y } };
  for (const [index, command] of commands.entries()) {
    const here = { step: index + 1, cell: ahead(now.homer, command) };
    const meant = kindAtStep.get(here.step);
    const result = step(now, command);
    if (!result.ok) {
      // If there is a piece to push, it is what lies beyond that stops it.
      const isStopped = meant && itemAt(now, here.cell)?.kind.touch === 'push';
      return isStopped ? { ...here, cell: ahead(here.cell, command) } : here;
    }
    // Not by what stands there beforehand, as a blast may turn a piece in the middle of its push.
    if (guideOf(now, [command]).deeds[0]?.kind !== meant) return here;
    now = result.game;
    if (now.status !== 'playing') return now.status === 'killed' ? here : null;
  }
  return null;
}
