import { createStore } from 'zustand';

export type Topic = 'rooms' | 'texts' | 'results' | 'scores' | 'games' | 'settings';

export interface Refusal {
  readonly topic: Topic;
  /** Writes again. Refusals that share this function are retried in one call. */
  readonly retry: () => unknown;
}

/** Every write that storage has refused and that this tab still holds, by what it would have written. */
export const unsaved = createStore<ReadonlyMap<string, Refusal>>(() => new Map());

/** Counts the times that storage has taken the last of the refused writes. */
export const recoveries = createStore(() => 0);

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

let wait = FIRST_WAIT_MS;
let timer: ReturnType<typeof setTimeout> | undefined;

export async function retryUnsaved(): Promise<void> {
  const retries = new Set(Array.from(unsaved.getState().values(), ({ retry }) => retry));
  await Promise.all(Array.from(retries, (retry) => retry()));
}

const retryNow = () => void retryUnsaved();

function retryLater(): void {
  timer ??= setTimeout(() => {
    timer = undefined;
    wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    retryNow();
  }, wait);
  // Space is made in another window, so coming back is the likeliest moment, and leaving is the last.
  for (const name of ['focus', 'pagehide']) window.addEventListener(name, retryNow);
}

/** Tells how writes ended. `dropped` ones are no longer wanted, which is not the same as saved. */
export function report(keys: readonly string[], outcome: Refusal | 'saved' | 'dropped'): void {
  const before = unsaved.getState();
  const after = new Map(before);
  for (const key of keys) {
    if (typeof outcome === 'string') after.delete(key);
    else after.set(key, outcome);
  }
  if (after.size > 0) retryLater();
  else wait = FIRST_WAIT_MS;
  if (keys.length === 0 || (after.size === before.size && typeof outcome === 'string')) return;
  unsaved.setState(after, true);
  if (after.size === 0 && outcome === 'saved') recoveries.setState((count) => count + 1, true);
}
