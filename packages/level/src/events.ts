import { cellIndex, glyphAt } from '@critical-mass/core';
import type { Cell, GameEvent, Item, Setup, Size } from '@critical-mass/core';
import { excerpt, type Problem } from './problems.ts';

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

export type ParsedEvent =
  { readonly ok: true; readonly event: EventPattern } | { readonly ok: false; readonly problem: Problem };

const EVENT = /^(?<name>[^:@]+)(?::(?<kind>[^:@]+)|@\(?(?<x>\d{1,9}),(?<y>\d{1,9})\)?)?$/;

/** Letter case, and white space round the marks, make no difference. */
const tidied = (text: string) =>
  text
    .toLowerCase()
    .split(/([:@(,)])/)
    .map((part) => part.trim())
    .join('');

/** Reads `VERB`, `VERB:KIND` or `VERB@X,Y`. The cell may be in brackets, as the app shows it. The kind and the item must be the room's. */
export function parseEvent(text: string, { rows, kinds }: Pick<Setup, 'rows' | 'kinds'>): ParsedEvent {
  const refuse = (problem: Problem): ParsedEvent => ({ ok: false, problem });
  const { name, kind, x, y } = EVENT.exec(tidied(text))?.groups ?? {};
  if (name === undefined) return refuse({ code: 'not-an-event', found: excerpt(text), place: {} });
  const verb = VERBS.find((each) => each === name);
  if (!verb) return refuse({ code: 'unknown-verb', verb: excerpt(name), place: {} });
  if (kind !== undefined) {
    if (kinds.some(({ id }) => id === kind)) return { ok: true, event: { verb, kind } };
    return refuse({ code: 'unknown-kind', id: excerpt(kind), place: {} });
  }
  if (x === undefined) return { ok: true, event: { verb } };
  const cell = { x: Number(x), y: Number(y) };
  if (kinds.some(({ glyph }) => glyph === glyphAt(rows, cell))) return { ok: true, event: { verb, cell } };
  return refuse({ code: 'empty-cell', cell, place: {} });
}

export function makeEvent({ verb, kind, cell }: EventPattern): string {
  if (cell) return `${verb}@${cell.x},${cell.y}`;
  return kind === undefined ? verb : `${verb}:${kind}`;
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
