import { encodingWords as en } from './en/encoding.ts';
import { encodingWords as pl } from './pl/encoding.ts';

/** Apart from the other wording, so that it loads only with the dialog that needs it. */
export const encodingWords = { en, pl };
