import type { CampaignTexts } from '@critical-mass/campaign';
import { playerEnglish } from '@critical-mass/player/words/en.ts';
import { common } from '@critical-mass/words/en';
import { app, settings } from './app.ts';
import { open } from './open.ts';
import { scores } from './scores.ts';
import { solver } from './solver.ts';
import type { WorkshopWords } from './workshop.ts';

/** The shipped rooms' own files are in English. */
const rooms = undefined as CampaignTexts | undefined;

/** Their English loads on demand, with the screens that use it. */
const workshop = undefined as WorkshopWords | undefined;

export const en = {
  workshop,
  common,
  ...playerEnglish,
  rooms,
  settings,
  scores,
  app,
  open,
  solver,
};

/** Every text of the app in one language. The English wording defines the shape. */
export type Words = typeof en;
