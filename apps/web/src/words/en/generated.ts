import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');
const days = (count: number) => plural(count, { one: 'day', other: 'days' });

export const random = {
  title: 'Random room',
  another: 'Another room',
  /** The generator names its rooms in English. */
  roomTitle: (title: string, seed: number) => title || `Room ${seed}`,
  making: 'Building the room…',
  failed: 'The room could not be built.',
  style: 'Style',
  styles: { puzzle: 'Puzzle', classic: 'Classic' },
  looks: { puzzle: 'A small room with a catch.', classic: 'A large room with long walks.' },
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  needs: {
    puzzle: {
      easy: 'A quick one to warm up.',
      medium: 'It takes some thought.',
      hard: 'Expect a few false starts.',
    },
    classic: {
      easy: 'Pushing is enough.',
      medium: 'Saturn must be turned into Jupiter.',
      hard: 'A wall must be blasted first.',
    },
  },
};

export const daily = {
  title: 'Daily room',
  calendar: 'Calendar',
  date: (date: Date) => date.toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }),
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  notEscaped: 'Not escaped',
  onItsDay: 'Escaped on the day',
  currentStreak: 'Streak',
  bestStreak: 'Best streak',
  days,
  streak: (count: number) => `Streak: ${days(count)}`,
  streakRule: 'Escape each day’s room on the day itself to keep a streak. Past days still earn stars.',
  doneToday: 'Today is done.',
  dueToday: 'Keep it up today.',
  early: 'This room’s day has not come yet.',
  playToday: 'Play today’s room',
  result: (time: number, par: number | null) => `${time} s${par === null ? '' : ` (par ${par} s)`}`,
  copy: 'Copy my result',
  copied: 'Copied. It gives nothing away.',
};
