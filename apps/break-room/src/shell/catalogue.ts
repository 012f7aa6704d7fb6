import { lazy, type ComponentType } from 'react';
import type { Card } from '../kit/wording.ts';
import { PROGRAMS } from '../programs/list.ts';

const cards = import.meta.glob<Card>('../programs/*/card.ts', { eager: true, import: 'card' });
const pictures = import.meta.glob<string>('../programs/*/picture.svg', { eager: true, import: 'default' });
const views = import.meta.glob<{ default: ComponentType }>('../programs/*/View.tsx');

export const programs = PROGRAMS.flatMap(([id, section]) => {
  const card = cards[`../programs/${id}/card.ts`];
  const picture = pictures[`../programs/${id}/picture.svg`];
  const view = views[`../programs/${id}/View.tsx`];
  return card && picture && view ? [{ id, section, card, picture, View: lazy(view) }] : [];
});

export type Program = (typeof programs)[number];
