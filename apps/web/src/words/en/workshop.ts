import { analysis, copy } from './analysis.ts';
import { backup } from './backup.ts';
import { daily, random } from './generated.ts';
import { editor, forms } from './editor.ts';
import { guide } from './guide.ts';
import { home } from './home.ts';
import { library, share } from './library.ts';
import { mend } from './mend.ts';
import { results } from './results.ts';

export const workshop = {
  analysis,
  backup,
  copy,
  daily,
  editor,
  forms,
  guide,
  home,
  library,
  mend,
  random,
  results,
  share,
};

/** The texts of the home screen, the guide, generated rooms, and editing, keeping and sharing rooms, which playing a link does not load. */
export type WorkshopWords = typeof workshop;
