import { createStore } from 'zustand';

/** Whether the browser has promised not to erase the site's data by itself. Null until it has answered. */
export const isPersistent = createStore<boolean | null>(() => null);

async function learn(question: 'persist' | 'persisted'): Promise<void> {
  let answer = false;
  try {
    answer = await navigator.storage[question]();
  } catch {
    // Plain http and older browsers cannot be asked, and promise nothing.
  }
  if (!isPersistent.getState()) isPersistent.setState(answer, true);
}

let asking: Promise<void> | undefined;

/** Asks once a visit, since a browser that has refused may agree when the site has been used more. */
export function askToKeepStorage(): void {
  asking ??= learn('persist');
}

/** Finds out without asking, which in Firefox would prompt someone who has saved nothing. */
export function checkPersistence(): void {
  if (!asking) void learn('persisted');
}
