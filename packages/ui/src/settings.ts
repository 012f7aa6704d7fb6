import * as z from 'zod/mini';
import { create } from 'zustand';
import { readLocal, writeLocal } from '@critical-mass/storage/local.ts';

// A missing or damaged setting falls back alone, and takes no other with it.
const schema = z.object({
  language: z.catch(z.enum(['auto', 'en', 'pl']), 'auto'),
  theme: z.catch(z.enum(['auto', 'light', 'dark']), 'auto'),
  hasSound: z.catch(z.boolean(), true),
  volume: z.catch(z.number().check(z.gte(0), z.lte(1)), 0.6),
  hasForecast: z.catch(z.boolean(), true),
  warnsOfLoss: z.catch(z.boolean(), true),
  playerName: z.catch(z.string(), ''),
  publicAddress: z.catch(z.string(), ''),
});

export const LONGEST_NAME = 30;

export type Settings = z.infer<typeof schema>;

const read = (): Settings => schema.safeParse(readLocal('settings')).data ?? schema.parse({});

export const useSettings = create<Settings>(read);

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  writeLocal('settings', { version: 1, ...useSettings.getState() });
}

/** Calls `apply` now, and after each change. */
export function followSettings(apply: (settings: Settings) => void): void {
  apply(useSettings.getState());
  useSettings.subscribe(apply);
}

// Otherwise a stale tab would write its old settings over another tab's.
window.addEventListener('storage', ({ key }) => {
  if (key?.endsWith('settings')) useSettings.setState(read());
});
