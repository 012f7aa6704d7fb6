import type { Cell } from '@critical-mass/core';

export type Path = readonly (string | number)[];

/** Where a problem is. Each part is there when it is known. */
export interface Place {
  /** Which level of a pack, from 1. */
  readonly level?: { readonly number: number; readonly title: string };
  /** The keys that lead to it, from the top of the level or pack. */
  readonly path?: Path;
  /** A row of the room, when no single cell is at fault. */
  readonly row?: number;
  /** The cells concerned; the first is the one to name. */
  readonly cells?: readonly Cell[];
  /** A character of a move string, from 1. */
  readonly position?: number;
  /** The line and column of the input text, from 1. */
  readonly line?: number;
  readonly column?: number;
}

export type Expected = 'object' | 'array' | 'string' | 'integer' | 'boolean';

export type Syntax =
  'symbol' | 'value' | 'key' | 'colon' | 'comma' | 'end' | 'extra' | 'string' | 'escape' | 'curly-quote';

export type SokobanForm = 'plain' | 'run-length' | 'slc';

/** What each code says about its cause. A front end puts it into words. */
export interface Causes {
  empty: object;
  'too-large': object;
  encoding: object;
  'not-a-room': object;
  sokoban: { form: SokobanForm; count: number };
  syntax: { syntax: Syntax };
  'too-deep': object;
  'too-many-values': object;
  'duplicate-key': { key: string };
  'unknown-key': { key: string; nearest: string };
  'missing-key': { key: string };
  'wrong-type': { expected: Expected; found: string };
  'out-of-range': { min: number; max: number; found: number };
  'too-long': { max: number };
  'too-many': { max: number; found: number };
  'bad-format': { format: 'id' | 'glyph' | 'color' | 'shape' | 'touch'; found: string };
  'newer-version': { version: number };
  'level-count': object;
  'more-problems': { count: number };

  'room-size': { width: number; height: number };
  'ragged-row': { length: number; expected: number };
  'rows-aligned': object;
  'unknown-glyph': { glyph: string };
  'no-homer': object;
  'many-homers': { count: number };
  'border-hole': object;
  'no-door': object;
  'door-inside': object;
  'door-in-corner': object;

  'too-many-kinds': object;
  'glyph-taken': { glyph: string; by: string };
  'fixed-trait': { kind: string; trait: string };
  'trait-needs': { kind: string; trait: string; needs: string };
  'trait-clash': { kind: string; trait: string; other: string };
  'unknown-kind': { id: string };
  'forbidden-target': { trait: 'becomes' | 'annihilates' };

  'move-character': { character: string };
  'move-zero-count': object;
  'move-trailing-count': object;
  'too-many-moves': object;

  'not-an-event': { found: string };
  'unknown-verb': { verb: string };
  'empty-cell': { cell: Cell };

  'link-empty': object;
  /** `arrived` counts the rooms of a pack that came whole. */
  'link-cut-short': { arrived?: number };
  'link-damaged': object;
  'link-remote': { url: string };
  'replay-unfinished': object;
  'replay-astray': { move: number };

  'lit-at-start': { count: number };
  'annihilated-at-start': { count: number };
  'homer-stuck': object;
  'homer-doomed': { time: number };
  'no-door-breaker': object;
  'solution-fails': { status: 'playing' | 'killed' | 'timeout'; time: number };
  'idea-not-shown': { event: string };
}

export type Code = keyof Causes;

export type Problem<C extends Code = Code> = {
  [Each in C]: { readonly code: Each; readonly place: Place } & Readonly<Causes[Each]>;
}[C];

export function placed(problem: Problem, place: Place): Problem {
  return { ...problem, place: { ...problem.place, ...place } };
}

/** Users' text, cut to a length that suits a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
