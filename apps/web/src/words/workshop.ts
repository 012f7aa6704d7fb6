import type { Words as PlayWords } from './en/index.ts';
import { workshop as english, type WorkshopWords } from './en/workshop.ts';
import { useWords as usePlayWords } from './words.ts';

export type Words = PlayWords & WorkshopWords;

const merged = new WeakMap<PlayWords, Words>();

function withWorkshop(words: PlayWords): Words {
  const all = merged.get(words) ?? { ...words, ...(words.workshop ?? english) };
  merged.set(words, all);
  return all;
}

export const useWords = (): Words => withWorkshop(usePlayWords());

/** For code outside a component. */
export const currentWords = (): Words => withWorkshop(usePlayWords.getState());
