import { makeCompactJson, single, type Draft } from '@critical-mass/level';
import type { Patch } from 'immer';
import { record, type History } from './model/history.ts';

/** Independent of the order of keys, which differs between an edited draft and a loaded one. */
export const fingerprint = (draft: Draft) => makeCompactJson(single(draft));

/** Wherever a step would bring back the present title, it brings back the new one. */
function renamed(history: History, title: string): History {
  const { draft } = history;
  if (title === draft.title) return history;
  const rename = (patch: Patch) =>
    patch.path[0] === 'title' && patch.value === draft.title ? { ...patch, value: title } : patch;
  const inSteps = (steps: History['past']) =>
    steps.map(({ patches, inverse }) => ({ patches: patches.map(rename), inverse: inverse.map(rename) }));
  return {
    ...history,
    draft: { ...draft, title },
    past: inSteps(history.past),
    future: inSteps(history.future),
  };
}

/** Changes from elsewhere, until she next edits here, are one step. */
export const ELSEWHERE = 'elsewhere';

/**
 * A history brought up to a draft that was changed elsewhere. A new title is no step, so that Undo still
 * reverses her last edit here. Any other change is one, since earlier steps hold only for the room before it.
 */
export function followDraft(history: History, draft: Draft): History {
  const isOnlyRenamed = fingerprint({ ...history.draft, title: draft.title }) === fingerprint(draft);
  return isOnlyRenamed ? renamed(history, draft.title) : record(history, draft, ELSEWHERE);
}
