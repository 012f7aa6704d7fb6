import { makeKind, STANDARD_RULES, standardKind, type Kind } from '@critical-mass/core';
import type { Content, Draft } from './draft.ts';
import type { LevelFile } from './level-shape.ts';
import { FORMAT_VERSION } from './limits.ts';
import { rulesSchema, traitsSchema, type Traits } from './schema.ts';

function differences<T extends object>(value: T, standard: Partial<T>, order: object): Partial<T> {
  const keys = Object.keys(order) as (keyof T)[];
  // Undo history that an earlier release kept can bring back a kind that lacks a newer trait.
  const changed = keys.filter((key) => value[key] !== undefined && value[key] !== standard[key]);
  return Object.fromEntries(changed.map((key) => [key, value[key]])) as Partial<T>;
}

/** The traits that a file must state for this kind. */
export function changedTraits(kind: Kind): Traits {
  const standard = standardKind(kind.id) ?? {
    ...makeKind({ id: kind.id, glyph: '', touch: 'block' }),
    glyph: undefined,
    touch: undefined,
  };
  return differences(kind, standard, traitsSchema.shape) as Traits;
}

export function changedRules(draft: Draft): NonNullable<LevelFile['rules']> {
  return differences(draft.rules, STANDARD_RULES, rulesSchema.shape);
}

const isEmpty = (value: object) => Object.keys(value).length === 0;

function withoutBlanks<T extends object>(fields: T): T {
  const filled = Object.entries(fields).filter(
    ([, value]: [string, unknown]) => value !== '' && !(value instanceof Object && isEmpty(value)),
  );
  return Object.fromEntries(filled) as T;
}

/** A draft as a level file holds it, with defaults left out. */
export function toLevelFile(draft: Draft): LevelFile {
  const { title, author, description, solution } = draft;
  const kinds = draft.kinds.map((kind) => [kind.id, changedTraits(kind)] as const);
  return withoutBlanks({
    version: FORMAT_VERSION,
    title,
    author,
    description,
    rows: [...draft.rows],
    rules: changedRules(draft),
    kinds: Object.fromEntries(kinds.filter(([, traits]) => !isEmpty(traits))),
    solution,
    otherSolutions: draft.otherSolutions.map(({ name, moves }) => (name ? { name, moves } : { moves })),
    idea: [...draft.idea],
    hints: draft.hints.filter((hint) => hint.trim() !== ''),
  });
}

export function hasOwnRules(draft: Draft): boolean {
  const { rules, kinds } = toLevelFile(draft);
  return rules !== undefined || kinds !== undefined;
}

function toFile({ pack, levels }: Content<Draft>): unknown {
  const files = levels.map(toLevelFile);
  if (!pack) return files[0];
  const { id, title, author, introduction, ending } = pack;
  return withoutBlanks({ version: FORMAT_VERSION, id, title, author, introduction, ending, levels: files });
}

/** Indented JSON with one row of the room on each line. */
export function makeJson(content: Content<Draft>): string {
  return `${JSON.stringify(toFile(content), null, 2)}\n`;
}

export function makeCompactJson(content: Content<Draft>): string {
  return JSON.stringify(toFile(content));
}

export function makeTextRoom(draft: Draft): string {
  return `${draft.rows.join('\n')}\n`;
}
