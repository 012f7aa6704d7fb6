import { analysis, copy } from './en/analysis.ts';
import { backup } from './en/backup.ts';
import { editor, forms } from './en/editor.ts';
import { guide } from './en/guide.ts';
import { home } from './en/home.ts';
import { library, share } from './en/library.ts';
import { mend } from './en/mend.ts';
import { useWords as usePlayWords, type Words as PlayWords } from './words.ts';

const english = { analysis, backup, copy, editor, forms, guide, home, library, mend, share };

/** The texts of the home screen, the guide, and editing, keeping and sharing rooms, which playing a link does not load. */
export type WorkshopWords = typeof english;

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
