import { FLOOR, makeKind, standardKind, type Kind } from '@critical-mass/core';
import { GLYPH, normaliseRow, type Draft } from '@critical-mass/level';

type Change = Pick<Draft, 'kinds'> & Partial<Draft>;

export function glyphFault(draft: Draft, glyph: string, owner?: string): 'invalid' | 'taken' | null {
  if (!GLYPH.test(glyph)) return 'invalid';
  return draft.kinds.some((kind) => kind.id !== owner && kind.glyph === normaliseRow(glyph)) ? 'taken' : null;
}

/** A glyph that no kind has: a letter of the name if possible. */
export function freeGlyph(draft: Draft, name: string): string {
  const candidates = Array.from(normaliseRow(`${name}PQRTUVWXYZACEFGHIKLN0123456789+*%&`));
  return candidates.find((glyph) => glyphFault(draft, glyph) === null) ?? '';
}

function freeId({ kinds }: Draft, name: string): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('ł', 'l')
    .match(/[a-z0-9]+/g);
  // JSON objects put keys that are numbers first, which would reorder the palette.
  const stem = (words ?? [])
    .join('-')
    .slice(0, 24)
    .replace(/^\d*$/, (digits) => `kind${digits}`);
  let id = stem;
  for (let count = 2; kinds.some((kind) => kind.id === id); count++) id = `${stem}-${count}`;
  return id;
}

export function addKind(
  draft: Draft,
  look: Pick<Kind, 'color' | 'shape' | 'glyph'> & { name: string },
): Change {
  const kind = makeKind({
    ...look,
    id: freeId(draft, look.name),
    glyph: normaliseRow(look.glyph),
    touch: 'push',
  });
  return { kinds: [...draft.kinds, kind] };
}

function withGlyph(rows: readonly string[], from: string, to: string): readonly string[] {
  return from === '' || from === to ? rows : rows.map((row) => row.split(from).join(to));
}

/** A new glyph is carried into the rows, so that the pieces stay what they were. */
export function changeKind(draft: Draft, kind: Kind, traits: Partial<Kind>): Change {
  const changed = { ...kind, ...traits };
  const isSoleOwner = draft.kinds.filter(({ glyph }) => glyph === kind.glyph).length === 1;
  return {
    kinds: draft.kinds.map((each) => (each.id === kind.id ? changed : each)),
    rows: isSoleOwner ? withGlyph(draft.rows, kind.glyph, changed.glyph) : draft.rows,
  };
}

export function resetKind(draft: Draft, kind: Kind): Change {
  return changeKind(draft, kind, standardKind(kind.id) ?? {});
}

/** Removes a level's own kind, with its pieces and every mention of it. */
export function removeKind(draft: Draft, gone: Kind): Change {
  const forget = (id: string | null) => (id === gone.id ? null : id);
  const kinds = draft.kinds
    .filter((kind) => kind.id !== gone.id)
    .map((kind) => ({ ...kind, becomes: forget(kind.becomes), annihilates: forget(kind.annihilates) }));
  const isShared = kinds.some((kind) => kind.glyph === gone.glyph);
  return { kinds, rows: isShared ? draft.rows : withGlyph(draft.rows, gone.glyph, FLOOR) };
}
