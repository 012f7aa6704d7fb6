import { readLevel, type Draft } from '@critical-mass/level';
import * as z from 'zod/mini';
import { fingerprint, followDraft } from './follow-draft.ts';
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

/** The history kept for this room, brought up to its present draft, or a new one. */
export function keptHistory(id: string, draft: Draft): History {
  try {
    const kept = schema.parse(JSON.parse(sessionStorage.getItem(keyOf(id)) ?? ''));
    const was = kept.draft === fingerprint(draft) ? draft : readLevel(JSON.parse(kept.draft)).draft;
    if (was && fingerprint(was) === kept.draft)
      return followDraft({ ...newHistory(was), past: kept.past, future: kept.future }, draft);
  } catch {
    // Nothing usable was kept.
  }
  return newHistory(draft);
}
