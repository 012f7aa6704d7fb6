import type { Envelope, Shelf } from './shelf.ts';

/**
 * Calls `read` now, after each write in any tab, and when this tab is returned to, in case it slept through one.
 * Writes that come during a reading cause one more, however many they are.
 */
export function watch<T extends Envelope>(shelf: Shelf<T>, read: () => Promise<unknown>): () => void {
  let isReading = false;
  let isDue = false;
  const run = () => {
    isDue = isReading;
    if (isReading) return;
    isReading = true;
    void read().finally(() => {
      isReading = false;
      if (isDue) run();
    });
  };
  run();
  const unsubscribe = shelf.changes.subscribe(run);
  const listening = new AbortController();
  for (const name of ['focus', 'pageshow']) window.addEventListener(name, run, { signal: listening.signal });
  return () => {
    isDue = false;
    unsubscribe();
    listening.abort();
  };
}
