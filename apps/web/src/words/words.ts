import { showLanguage, wantedLanguage } from '@critical-mass/ui/language.ts';
import { create } from 'zustand';
import { en, type Words } from './en/index.ts';

export const useWords = create<Words>(() => en);

/** For code outside a component. */
export const currentWords = (): Words => useWords.getState();

/** Switches to the chosen language, or else the browser's. Polish is loaded only when it is wanted. */
export async function applyLanguage(): Promise<void> {
  const polish = wantedLanguage() === 'pl' ? await import('./pl/index.ts').catch(() => null) : null;
  const isPolish = polish !== null && wantedLanguage() === 'pl';
  useWords.setState(isPolish ? polish.pl : en, true);
  showLanguage(isPolish ? 'pl' : 'en', currentWords().common);
}
