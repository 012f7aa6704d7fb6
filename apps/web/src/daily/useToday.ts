import { useSyncExternalStore } from 'react';
import { today, type Day } from './days.ts';

/** A timer set for midnight would be late after sleep, and wrong after a change of time zone. */
const CHECK_MS = 1000;

function subscribe(check: () => void): () => void {
  const timer = setInterval(check, CHECK_MS);
  return () => clearInterval(timer);
}

export const useToday = (): Day => useSyncExternalStore(subscribe, today);
