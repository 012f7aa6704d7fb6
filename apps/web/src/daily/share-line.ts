import { captionOf } from '../random/caption.ts';
import { addressOf, dailyRecipe } from '../random/recipe.ts';
import type { Words } from '../words/workshop.ts';
import type { DailyEscape } from './escapes.ts';
import type { Streaks } from './streak.ts';

const MOST_STARS = 3;

/** How a day went, with nothing of the room or the way out. The streak is the one that the day had reached. */
export function shareLine(escape: DailyEscape, streaks: Streaks, base: string, words: Words): string {
  const { app, daily, scores } = words;
  const { day, style, run, par, stars } = escape;
  const recipe = dailyRecipe(day, style);
  const streak = streaks.get(day);
  const parts = [
    app.name,
    captionOf(recipe, words),
    `${'★'.repeat(stars).padEnd(MOST_STARS, '☆')} ${daily.result(run.time, par)}`,
    run.isHinted && scores.hinted,
    streak && daily.streak(streak),
    base.replace(/#.*/, '') + addressOf(recipe),
  ];
  return parts.filter(Boolean).join(' · ');
}
