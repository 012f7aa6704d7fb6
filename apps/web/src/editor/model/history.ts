import type { Draft } from '@critical-mass/level';
import { applyPatches, castDraft, enablePatches, produceWithPatches, type Patch } from 'immer';

enablePatches();

interface Step {
  readonly patches: readonly Patch[];
  readonly inverse: readonly Patch[];
}

export interface History {
  readonly draft: Draft;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** While this names a field, more typing in it joins the last step. */
  readonly typingIn: string | null;
}

export function newHistory(draft: Draft): History {
  return { draft, past: [], future: [], typingIn: null };
}

const isSame = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Makes a change one step of history. Only the rows and fields that differ are kept. */
export function record(history: History, change: Partial<Draft>, typingIn: string | null = null): History {
  const before = history.draft;
  const { rows = before.rows, ...fields } = change;
  const [draft, patches, inverse] = produceWithPatches(before, (next) => {
    if (rows.length !== before.rows.length) next.rows = castDraft(rows);
    else rows.forEach((row, top) => (next.rows[top] = row));
    for (const [key, value] of Object.entries(fields)) {
      if (!isSame(before[key as keyof Draft], value)) Object.assign(next, { [key]: value });
    }
  });
  if (patches.length === 0) return history;

  const last = typingIn !== null && typingIn === history.typingIn ? history.past.at(-1) : undefined;
  const past = last
    ? history.past.with(-1, {
        patches: [...last.patches, ...patches],
        inverse: [...inverse, ...last.inverse],
      })
    : [...history.past, { patches, inverse }];
  return { draft, past, future: [], typingIn };
}

export function undoEdit(history: History): History {
  const { draft, past, future } = history;
  const step = past.at(-1);
  if (!step) return history;
  return {
    draft: applyPatches(draft, step.inverse),
    past: past.slice(0, -1),
    future: [...future, step],
    typingIn: null,
  };
}

export function redoEdit(history: History): History {
  const { draft, past, future } = history;
  const step = future.at(-1);
  if (!step) return history;
  return {
    draft: applyPatches(draft, step.patches),
    past: [...past, step],
    future: future.slice(0, -1),
    typingIn: null,
  };
}
