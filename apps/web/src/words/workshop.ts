import { remembered } from '@critical-mass/ui/remembered.ts';
import type { Words as PlayWords } from './en/index.ts';
import { workshop as english, type WorkshopWords } from './en/workshop.ts';
import { useWords as usePlayWords } from './words.ts';

export type Words = PlayWords & WorkshopWords;

const withWorkshop = remembered((words: PlayWords): Words => ({ ...words, ...(words.workshop ?? english) }));

export const useWords = (): Words => withWorkshop(usePlayWords());

/** For code outside a component. */
export const currentWords = (): Words => withWorkshop(usePlayWords.getState());
