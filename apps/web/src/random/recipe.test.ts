import { expect, test } from 'vitest';
import { addressOf, dailyRecipe, dayOf, recipeAt } from './recipe.ts';

test.each([
  ['#/random?seed=5&difficulty=easy', 5, 'easy', 'classic'],
  ['#/random?seed=5', 5, 'easy', 'classic'],
  ['#/random?seed=5&difficulty=hard&style=puzzle', 5, 'hard', 'puzzle'],
  ['#/random?seed=20261224&difficulty=medium', 20261224, 'medium', 'classic'],
  ['#/daily?date=2026-12-24', 20261224, 'medium', 'classic'],
  ['#/daily?date=2026-12-27&style=puzzle', 20261227, 'hard', 'puzzle'],
])('%s names its room', (address, seed, difficulty, style) => {
  const recipe = { seed, difficulty, style };
  expect([recipeAt(address), recipeAt(addressOf(recipe))]).toEqual([recipe, recipe]);
});

test.each(['#/daily', '#/daily?date=2027-02-30', '#/random?seed=-1', '#/play?seed=5'])(
  '%s names no room',
  (address) => expect(recipeAt(address)).toBeNull(),
);

test('the week gets harder from Monday on', () => {
  const week = [21, 22, 23, 24, 25, 26, 27].map(
    (date) => dailyRecipe(`2026-12-${date}`, 'puzzle').difficulty,
  );
  expect(week.join(' ')).toBe('easy easy medium medium medium hard hard');
});

test.each([
  [20261224, 'hard'],
  [20261324, 'medium'],
  [991224, 'medium'],
])('seed %d at %s is no daily room', (seed, difficulty) =>
  expect(dayOf({ seed, difficulty, style: 'classic' })).toBeNull(),
);
