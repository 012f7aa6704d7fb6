import { create } from 'zustand';
import { en } from './en/index.ts';

/** Every text of the app in one language. The English wording defines the shape. */
export type Words = typeof en;

export const useWords = create<Words>(() => en);

/** For code outside a component. */
export const currentWords = (): Words => useWords.getState();
