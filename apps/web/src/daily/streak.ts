import { addDays, type Day } from './days.ts';
import type { DailyEscape } from './escapes.ts';

/** For each day that was escaped on the day itself, how many such days in a row end with it. */
export type Streaks = ReadonlyMap<Day, number>;

export function streaksOf(escapes: readonly Pick<DailyEscape, 'day' | 'isOnItsDay'>[]): Streaks {
  const days = escapes.filter(({ isOnItsDay }) => isOnItsDay).map(({ day }) => day);
  const streaks = new Map<Day, number>();
  for (const day of days.sort()) streaks.set(day, (streaks.get(addDays(day, -1)) ?? 0) + 1);
  return streaks;
}

/** Today breaks no streak until it is over. */
export const currentStreak = (streaks: Streaks, today: Day) =>
  streaks.get(today) ?? streaks.get(addDays(today, -1)) ?? 0;

export const bestStreak = (streaks: Streaks) => Math.max(0, ...streaks.values());
