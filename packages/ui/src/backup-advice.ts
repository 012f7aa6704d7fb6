import { isPersistent } from '@critical-mass/storage/persistence.ts';
import { readRaw, writeRaw } from '@critical-mass/storage/raw-local.ts';
import { unsaved } from '@critical-mass/storage/unsaved.ts';
import { create, useStore } from 'zustand';

const KEY = 'advised-at';
const REST_MS = 7 * 24 * 3600 * 1000;

const useIsResting = create(() => Date.now() - Number(readRaw(KEY)) < REST_MS);

/** She has made a backup, or said no. Nothing more is said for a week. */
export function restAdvice(): void {
  useIsResting.setState(true, true);
  writeRaw(KEY, Date.now());
}

/** Whether to say that the browser may erase what it stores. While it stores nothing, that is the lesser news. */
export function useIsAdviceDue(): boolean {
  const isRefused = useStore(isPersistent) === false;
  const isFailing = useStore(unsaved, ({ size }) => size > 0);
  return !useIsResting() && isRefused && !isFailing;
}
