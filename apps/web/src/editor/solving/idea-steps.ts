import { findCells, glyphAt, type Kind } from '@critical-mass/core';
import { parseEvent, type Escape, type Level } from '@critical-mass/level';
import type { Needs } from '@critical-mass/solver/analysis';
import type { StoryStep } from '@critical-mass/solver/story';

/** The events of an idea that stand for a step: those of its own items, or the one for any of the kind, or none. */
export function markedEvents({ events, anyOfKind }: StoryStep, idea: readonly string[]): readonly string[] {
  if (events.every((event) => idea.includes(event))) return events;
  return idea.includes(anyOfKind) ? [anyOfKind] : [];
}

/** What ticking a step adds. Which cell of a wall falls is seldom the point, unless the story opens several. */
export function eventsToMark(step: StoryStep, story: readonly StoryStep[]): readonly string[] {
  const isOnlyWall =
    step.type === 'open' && story.filter(({ anyOfKind }) => anyOfKind === step.anyOfKind).length === 1;
  return isOnlyWall ? [step.anyOfKind] : step.events;
}

/** The kind of which any item might do for a step, if the room has more of those than the step names. */
export function widerKindOf(
  { origins: [origin], events, anyOfKind }: StoryStep,
  level: Level,
): Kind | undefined {
  const parsed = parseEvent(anyOfKind, level);
  const kind = level.kinds.find(({ id }) => parsed.ok && id === parsed.event.kind);
  const alike = origin ? findCells(level.rows, (glyph) => glyph === glyphAt(level.rows, origin)) : [];
  return alike.length > events.length ? kind : undefined;
}

/** A step's words, with the cells that tell it from others like it. */
export const placed = (text: string, { origins }: StoryStep) =>
  [text, ...origins.map(({ x, y }) => `(${x},${y})`)].join(' ');

export type Standing =
  | { readonly state: 'needed' | 'notFound' | 'open' }
  | { readonly state: 'skipped'; readonly event: string; readonly escape: Escape };

/** How some events stand together: as the weakest of them does. */
export function standingOf(events: readonly string[], needs: Needs): Standing {
  const [quickest] = events
    .flatMap((event) => {
      const need = needs[event];
      return need?.needed === false ? { event, escape: need.escape } : [];
    })
    .sort((a, b) => a.escape.time - b.escape.time);
  if (quickest) return { state: 'skipped', ...quickest };
  if (events.some((event) => !needs[event])) return { state: 'open' };
  return { state: events.every((event) => needs[event]?.needed) ? 'needed' : 'notFound' };
}
