import { polishTexts } from '@critical-mass/campaign/pl';
import { common, polish } from '@critical-mass/words/pl';
import type { Words } from '../words.ts';
import { analysis, copy } from './analysis.ts';
import { app, settings } from './app.ts';
import { backup } from './backup.ts';
import { editor, forms } from './editor.ts';
import { guide } from './guide.ts';
import { home } from './home.ts';
import { library, share } from './library.ts';
import { mend } from './mend.ts';
import { open } from './open.ts';
import { play, scores, spoken } from './play.ts';
import { solver } from './solver.ts';

export const pl: Words = {
  common,
  game: polish,
  rooms: polishTexts,
  workshop: { analysis, backup, copy, editor, forms, guide, home, library, mend, share },
  app,
  open,
  settings,
  play,
  scores,
  spoken,
  solver,
};
