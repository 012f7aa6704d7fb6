import type { Level } from '@critical-mass/level';
import standard from '../rooms/standard.json';
import { shipped } from './shipped.ts';
import type { CampaignTexts } from './texts.ts';

export type { CampaignTexts };

/** 20 × 20, standard rules, and every kind of item. */
export const standardRoom = (texts?: CampaignTexts): Level => shipped(standard, texts?.standard);
