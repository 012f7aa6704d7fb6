import { makeCompactJson, single, type Draft } from '@critical-mass/level';
import * as z from 'zod/mini';
import { newHistory, type History } from './model/history.ts';

// sessionStorage lasts through a reload and belongs to one tab, as undo history does.
const keyOf = (id: string) => `critical-mass.history.${id}`;

const patches = z.array(
  z.object({
    op: z.enum(['replace', 'add', 'remove']),
    path: z.array(z.union([z.string(), z.number()])),
    value: z.unknown(),
  }),
);
const steps = z.array(z.object({ patches, inverse: patches }));
const schema = z.object({ version: z.literal(1), draft: z.string(), past: steps, future: steps });

/** Independent of the order of keys, which differs between an edited draft and a loaded one. */
const fingerprint = (draft: Draft) => makeCompactJson(single(draft));

/** Keeps as many of the latest steps as there is room for. */
export function keepHistory(id: string, { draft, past, future }: History): void {
  for (let count = Math.max(past.length, future.length); count > 0; count = Math.floor(count / 2)) {
    const kept = {
      version: 1,
      draft: fingerprint(draft),
      past: past.slice(-count),
      future: future.slice(-count),
    };
    try {
      sessionStorage.setItem(keyOf(id), JSON.stringify(kept));
      return;
    } catch {
      // Too large, or storage is blocked.
    }
  }
}

/** The history kept for this very draft, or a new one. */
export function keptHistory(id: string, draft: Draft): History {
  try {
    const kept = schema.parse(JSON.parse(sessionStorage.getItem(keyOf(id)) ?? ''));
    if (kept.draft === fingerprint(draft))
      return { ...newHistory(draft), past: kept.past, future: kept.future };
  } catch {
    // Nothing usable was kept.
  }
  return newHistory(draft);
}
