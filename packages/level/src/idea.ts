import { start, step, type Command, type Game, type GameEvent, type Setup } from '@critical-mass/core';
import type { Draft } from './draft.ts';
import { isEvent, parseEvent, type EventPattern } from './events.ts';

/** The events of a room's idea. Those that do not fit the room, which a level never has, are left out. */
export function ideaOf(draft: Pick<Draft, 'idea' | 'rows' | 'kinds'>): EventPattern[] {
  return draft.idea.flatMap((text) => {
    const parsed = parseEvent(text, draft);
    return parsed.ok ? parsed.event : [];
  });
}

/** All that some commands make happen. Each event has the index of its command; refused ones have none. */
export function* eventsOf(
  game: Game,
  commands: readonly Command[],
): Generator<GameEvent & { readonly command: number }> {
  let current = game;
  for (const [command, each] of commands.entries()) {
    const result = step(current, each);
    if (!result.ok) continue;
    current = result.game;
    for (const event of result.events) yield { ...event, command };
  }
}

/** Those of the events that never happen when the commands are played from the start. */
export function skippedBy(
  setup: Setup,
  commands: readonly Command[],
  patterns: readonly EventPattern[],
): EventPattern[] {
  const { game } = start(setup);
  let skipped = [...patterns];
  for (const event of skipped.length > 0 ? eventsOf(game, commands) : [])
    skipped = skipped.filter((pattern) => !isEvent(pattern, event, game.world));
  return skipped;
}
