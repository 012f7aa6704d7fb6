import * as z from 'zod/mini';
import { create } from 'zustand';
import { readLocal, writeLocal } from '../storage/local.ts';

// A missing or damaged setting falls back alone, and takes no other with it.
const schema = z.object({
  publicAddress: z.catch(z.string(), ''),
});

export type Settings = z.infer<typeof schema>;

const read = (): Settings => schema.safeParse(readLocal('settings')).data ?? schema.parse({});

export const useSettings = create<Settings>(read);

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  writeLocal('settings', { version: 1, ...useSettings.getState() });
}

// Otherwise a stale tab would write its old settings over another tab's.
window.addEventListener('storage', ({ key }) => {
  if (key?.endsWith('settings')) useSettings.setState(read());
});
