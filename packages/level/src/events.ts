import { cellIndex, type Cell, type GameEvent, type Item, type Size } from '@critical-mass/core';

export const VERBS = [
  'pushed',
  'dropped',
  'collected',
  'consumed',
  'lit',
  'exploded',
  'destroyed',
  'turned',
  'annihilated',
] as const;

export type Verb = (typeof VERBS)[number];

/** Something that can happen in a game: to any item, to one of a kind, or to the one that starts on a cell. */
export interface EventPattern {
  readonly verb: Verb;
  readonly kind?: string;
  readonly cell?: Cell;
}

/** An item that the level starts with has the index of its first cell as its id. */
export function concerns({ kind, cell }: EventPattern, item: Pick<Item, 'id' | 'kind'>, size: Size): boolean {
  return (kind === undefined || kind === item.kind.id) && (!cell || cellIndex(size, cell) === item.id);
}

export function isEvent(pattern: EventPattern, event: GameEvent, size: Size): boolean {
  if (event.type !== pattern.verb) return false;
  if (event.type === 'annihilated') return event.pair.some(({ item }) => concerns(pattern, item, size));
  return concerns(pattern, event.item, size);
}
