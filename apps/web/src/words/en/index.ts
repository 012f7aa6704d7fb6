import type { CampaignTexts } from '@critical-mass/campaign';
import { english } from '@critical-mass/words/en';
import { app, home, open, settings } from './app.ts';
import { guide } from './guide.ts';
import { editor, forms } from './editor.ts';
import { library, share } from './library.ts';
import { play, scores, spoken } from './play.ts';
import { solver } from './solver.ts';

/** The shipped rooms' own files are in English. */
const rooms = undefined as CampaignTexts | undefined;

export const en = {
  game: english,
  rooms,
  settings,
  guide,
  scores,
  spoken,
  app,
  home,
  open,
  play,
  editor,
  forms,
  library,
  share,
  solver,
};
