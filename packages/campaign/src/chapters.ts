import type { Level } from '@critical-mass/level';
import { CONTENTS } from './contents.ts';
import { shipped } from './shipped.ts';
import type { CampaignTexts } from './texts.ts';

export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly rooms: { readonly id: string; readonly level: Level }[];
}

/** The campaign in playing order. Each room's `solution` is its par. */
export function chapters(texts?: CampaignTexts): Chapter[] {
  return CONTENTS.map(({ id, title, files }) => ({
    id,
    title: texts?.chapters[id] ?? title,
    rooms: Object.entries(files).map(([id, file]) => ({ id, level: shipped(file, texts?.rooms[id]) })),
  }));
}

/** What a player reads once every room is escaped. */
export function ending(texts?: CampaignTexts): string {
  return (
    texts?.ending ??
    'The last door leaves its hinges. Homer brushes off the plaster, clocks out, and reaches his sofa as the whistle blows. Tomorrow somebody will ask what became of all the doors. But that is tomorrow.'
  );
}
