import type { Difficulty, Style } from '@critical-mass/generator';
import { href } from '@critical-mass/ui/route.ts';
import { readDay, weekdayOf, type Day } from '../daily/days.ts';

// The generator's own lists would bring the generator into the page's bundle.
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const satisfies readonly Difficulty[];
export const STYLES = ['puzzle', 'classic'] as const satisfies readonly Style[];

/** All that it takes to generate a room. */
export interface Recipe {
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly style: Style;
}

/** Six digits at most, so that none spells a date. */
export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** One room of each style for each date: easy early in the week, hard at the weekend. */
export function dailyRecipe(day: Day, style: Style): Recipe {
  const weekday = weekdayOf(day);
  const difficulty = weekday <= 2 ? 'easy' : weekday <= 5 ? 'medium' : 'hard';
  return { seed: Number(day.replaceAll('-', '')), difficulty, style };
}

/** The day whose daily room this recipe makes, if there is one. */
export function dayOf({ seed, difficulty, style }: Recipe): Day | null {
  const day = readDay(String(seed).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  return day && dailyRecipe(day, style).difficulty === difficulty ? day : null;
}

/** A classic room keeps the address that it had before there were styles, which every release opens. */
export function addressOf(recipe: Recipe): string {
  const { seed, difficulty, style } = recipe;
  if (style === 'classic') return href('random', { seed: String(seed), difficulty });
  const date = dayOf(recipe);
  return date ? href('daily', { date, style }) : href('random', { seed: String(seed), difficulty, style });
}

export const dailyAddress = (day: Day, style: Style = 'puzzle') => addressOf(dailyRecipe(day, style));

const paramsOf = (address: string) => new URLSearchParams(address.split('?')[1]);

/** What an address asks for, whether or not it names a room. */
export function wishesOf(address: string): { difficulty: Difficulty; style?: Style } {
  const params = paramsOf(address);
  return {
    difficulty: DIFFICULTIES.find((each) => each === params.get('difficulty')) ?? 'easy',
    style: STYLES.find((each) => each === params.get('style')),
  };
}

/** The room that an address names by its seed or date. With no style, that is the classic one. */
export function recipeAt(address: string): Recipe | null {
  const screen = /^#(?:\/|%2F)(daily|random)\b/i.exec(address)?.[1];
  if (!screen) return null;
  const params = paramsOf(address);
  const { difficulty, style = 'classic' } = wishesOf(address);
  if (screen === 'daily') {
    const day = readDay(params.get('date'));
    return day === null ? null : dailyRecipe(day, style);
  }
  const seed = /^\d{1,15}$/.exec(params.get('seed') ?? '')?.[0];
  return seed ? { seed: Number(seed), difficulty, style } : null;
}
