import { makeKind, STANDARD_KINDS, standardKind, type Kind } from '@critical-mass/core';
import { LIMITS } from './limits.ts';
import type { Place, Problem } from './problems.ts';
import { upperAscii } from './read-rows.ts';
import type { Traits } from './schema.ts';

const at = (id: string, trait?: string): Place => ({ path: trait ? ['kinds', id, trait] : ['kinds', id] });

/** Merges a file's entries into the standard kinds, and checks the result. */
export function readKinds(written: Readonly<Record<string, Traits>>) {
  const entries = new Map(Object.entries(written).slice(0, LIMITS.kinds * 2));
  const errors: Problem[] = [];
  if (entries.size > LIMITS.kinds) errors.push({ code: 'too-many-kinds', place: { path: ['kinds'] } });

  const kinds = STANDARD_KINDS.map((kind) => merge(kind, entries.get(kind.id)));
  for (const [id, traits] of entries) {
    if (standardKind(id)) continue;
    for (const key of ['glyph', 'touch'] as const) {
      if (traits[key] === undefined) errors.push({ code: 'missing-key', key, place: at(id) });
    }
    kinds.push(merge(makeKind({ id, glyph: '', touch: 'block' }), traits));
  }
  for (const kind of kinds) {
    if (entries.has(kind.id))
      errors.push(...checkFixed(kind), ...checkNeeds(kind), ...checkLinks(kind, kinds));
  }
  return { kinds, errors };
}

function merge(kind: Kind, traits: Traits | undefined): Kind {
  if (!traits) return kind;
  const merged = { ...kind, ...traits };
  return { ...merged, glyph: upperAscii(merged.glyph), chains: merged.chains ?? false };
}

/** The traits of a kind that no level may change. */
export function fixedTraits(id: string): readonly (keyof Kind)[] {
  const standard = standardKind(id);
  if (!standard) return [];
  if (id === 'outer-wall') return Object.keys(standard) as (keyof Kind)[];
  if (id === 'donut') return ['glyph', 'shape', 'touch', 'becomes'];
  return id === 'door' ? ['glyph', 'shape', 'touch'] : ['glyph', 'shape'];
}

function checkFixed(kind: Kind): Problem[] {
  const { id } = kind;
  const problems = fixedTraits(id)
    .filter((trait) => kind[trait] !== standardKind(id)?.[trait])
    .map((trait): Problem => ({ code: 'fixed-trait', kind: id, trait, place: at(id, trait) }));
  if (kind.touch === 'collect' && !fixedTraits(id).includes('touch')) {
    problems.push({ code: 'bad-format', format: 'touch', found: 'collect', place: at(id, 'touch') });
  }
  return problems;
}

function checkNeeds(kind: Kind): Problem[] {
  const { id } = kind;
  const problems: Problem[] = [];
  for (const needs of ['strength', 'fuse'] as const) {
    if (kind[needs] !== null) continue;
    if (id === 'donut')
      problems.push({ code: 'trait-needs', kind: id, trait: id, needs, place: at(id, needs) });
    else if (kind.criticalMass !== null) {
      problems.push({ code: 'trait-needs', kind: id, trait: 'criticalMass', needs, place: at(id, needs) });
    } else if (kind.chains && needs === 'strength') {
      problems.push({ code: 'trait-needs', kind: id, trait: 'chains', needs, place: at(id, needs) });
    }
  }
  if (kind.chains && kind.becomes !== null && id !== 'donut') {
    problems.push({
      code: 'trait-clash',
      kind: id,
      trait: 'chains',
      other: 'becomes',
      place: at(id, 'chains'),
    });
  }
  return problems;
}

/** The one kind that each of these traits may not name. */
export const FORBIDDEN_TARGET = { becomes: 'door', annihilates: 'outer-wall' } as const;

function checkLinks(kind: Kind, kinds: readonly Kind[]): Problem[] {
  const problems: Problem[] = [];
  for (const trait of ['becomes', 'annihilates'] as const) {
    const id = kind[trait];
    const place = at(kind.id, trait);
    if (id === FORBIDDEN_TARGET[trait]) problems.push({ code: 'forbidden-target', trait, place });
    else if (id !== null && !kinds.some((other) => other.id === id)) {
      problems.push({ code: 'unknown-kind', id, place });
    }
  }
  const owner = kinds.find((other) => other.glyph === kind.glyph);
  if (owner && owner !== kind && kind.glyph !== '' && !standardKind(kind.id)) {
    problems.push({ code: 'glyph-taken', glyph: kind.glyph, by: owner.id, place: at(kind.id, 'glyph') });
  }
  return problems;
}
