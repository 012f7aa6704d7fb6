import type { CampaignTexts } from '@critical-mass/campaign';
import { common, english } from '@critical-mass/words/en';
import type { WorkshopWords } from '../workshop.ts';
import { app, settings } from './app.ts';
import { open } from './open.ts';
import { play, scores, spoken } from './play.ts';
import { solver } from './solver.ts';

/** The shipped rooms' own files are in English. */
const rooms = undefined as CampaignTexts | undefined;

/** Their English loads on demand, with the screens that use it. */
const workshop = undefined as WorkshopWords | undefined;

export const en = {
  workshop,
  common,
  game: english,
  rooms,
  settings,
  scores,
  spoken,
  app,
  open,
  play,
  solver,
};
