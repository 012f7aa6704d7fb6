import { useLanguage } from '@critical-mass/ui/language.ts';
import { files as en } from './en/files.ts';
import { files as pl } from './pl/files.ts';

/** The texts of downloading a file, finding an opened one again and opening several, which playing a link does not load. */
const files = { en, pl };

export const useFileWords = () => files[useLanguage()];

/** For code outside a component. */
export const currentFileWords = () => files[useLanguage.getState()];
