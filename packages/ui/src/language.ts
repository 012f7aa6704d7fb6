import type { CommonWords } from '@critical-mass/words';
import { common } from '@critical-mass/words/en';
import { create } from 'zustand';
import { useSettings } from './settings.ts';

export type Language = 'en' | 'pl';

/** The language on the screen, which trails the wanted one while its texts load. */
export const useLanguage = create<Language>(() => 'en');

export const useCommonWords = create<CommonWords>(() => common);

/** The chosen language, or else the browser's. */
export function wantedLanguage(): Language {
  const { language } = useSettings.getState();
  const chosen = language === 'auto' ? navigator.languages.find((tag) => /^(en|pl)\b/i.test(tag)) : language;
  return /^pl/i.test(chosen ?? '') ? 'pl' : 'en';
}

export function showLanguage(language: Language, words: CommonWords): void {
  useCommonWords.setState(words, true);
  useLanguage.setState(language, true);
  document.documentElement.lang = language;
}
