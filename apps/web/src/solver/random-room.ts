import type { Level } from '@critical-mass/level';
import type { Difficulty } from '@critical-mass/generator';

/** The generator's own list would bring the generator into the page's bundle. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const satisfies readonly Difficulty[];

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

/** One room for each date on the player's calendar: easy early in the week, hard at the weekend. */
export function dailyRecipe(date: Date): { seed: number; difficulty: Difficulty } {
  const seed = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  const weekday = date.getDay();
  return { seed, difficulty: weekday % 6 === 0 ? 'hard' : weekday <= 2 ? 'easy' : 'medium' };
}

export async function generateRoom(seed: number, difficulty: Difficulty): Promise<Level> {
  const { Solver } = await import('./solver.ts');
  const solver = new Solver();
  try {
    return await solver.generate(seed, difficulty);
  } finally {
    solver.stop();
  }
}
