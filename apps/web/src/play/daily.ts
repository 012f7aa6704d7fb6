import { dailyRecipe } from '../solver/random-room.ts';

/** The day whose daily room this recipe makes, if there is one. */
export function dayOf(seed: number, difficulty: string | null): Date | null {
  const day = new Date(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100, 12);
  const recipe = dailyRecipe(day);
  // Random seeds have at most six digits, some of which would spell a date.
  return seed >= 10_000_000 && recipe.seed === seed && recipe.difficulty === difficulty ? day : null;
}
