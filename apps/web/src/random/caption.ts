import type { Words } from '../words/workshop.ts';
import { dateOf } from '../daily/days.ts';
import { dayOf, type Recipe } from './recipe.ts';

/** Says which daily or random room this is. */
export function captionOf(recipe: Recipe, { daily, random }: Words): string {
  const day = dayOf(recipe);
  const parts = day
    ? [daily.title, daily.date(dateOf(day))]
    : [random.title, random.difficulties[recipe.difficulty]];
  return [...parts, ...(recipe.style === 'classic' ? [random.styles.classic] : [])].join(' · ');
}
