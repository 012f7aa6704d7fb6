import { polishTexts } from '@critical-mass/campaign/pl';
import { playerPolish } from '@critical-mass/player/words/pl.ts';
import { common } from '@critical-mass/words/pl';
import type { Words } from '../en/index.ts';
import { analysis, copy } from './analysis.ts';
import { app, settings } from './app.ts';
import { backup } from './backup.ts';
import { editor, forms } from './editor.ts';
import { daily, random } from './generated.ts';
import { guide } from './guide.ts';
import { home } from './home.ts';
import { library, share } from './library.ts';
import { mend } from './mend.ts';
import { open } from './open.ts';
import { results } from './results.ts';
import { scores } from './scores.ts';
import { solver } from './solver.ts';

export const pl: Words = {
  common,
  ...playerPolish,
  rooms: polishTexts,
  workshop: {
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
  },
  app,
  open,
  settings,
  scores,
  solver,
};
