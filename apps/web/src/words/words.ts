import { create } from 'zustand';
import { useSettings } from '../app/settings.ts';
import { en } from './en/index.ts';

/** Every text of the app in one language. The English wording defines the shape. */
export type Words = typeof en;

export const useWords = create<Words>(() => en);

/** For code outside a component. */
export const currentWords = (): Words => useWords.getState();

function wantsPolish(): boolean {
  const { language } = useSettings.getState();
  const chosen = language === 'auto' ? navigator.languages.find((tag) => /^(en|pl)\b/i.test(tag)) : language;
  return /^pl/i.test(chosen ?? '');
}

/** Switches to the chosen language, or else the browser's. Polish is loaded only when it is wanted. */
export async function applyLanguage(): Promise<void> {
  const polish = wantsPolish() ? await import('./pl/index.ts').catch(() => null) : null;
  const isPolish = polish !== null && wantsPolish();
  useWords.setState(isPolish ? polish.pl : en, true);
  document.documentElement.lang = isPolish ? 'pl' : 'en';
}
