/** A date on the player's calendar, as `2026-12-29`. Days sort as text, and know no time zone. */
export type Day = string;

const DAY_MS = 86_400_000;
export const WEEK = 7;

/** Days are reckoned in UTC, where no day is longer than another. Format the result in UTC too. */
export const dateOf = (day: Day) => new Date(`${day}T00:00Z`);

const dayOfUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** The day that the player's own clock shows at this moment. */
export function dayAt(time: number): Day {
  const date = new Date(time);
  return dayOfUtc(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
}

export const today = (): Day => dayAt(Date.now());

export function readDay(text: string | null): Day | null {
  if (!text || !/^[1-9]\d{3}-\d\d-\d\d$/.test(text)) return null;
  const time = dateOf(text).getTime();
  // Some browsers read 30 February as a day in March.
  return !Number.isNaN(time) && dayOfUtc(time) === text ? text : null;
}

export const addDays = (day: Day, count: number): Day => dayOfUtc(dateOf(day).getTime() + count * DAY_MS);

/** The same day of another month, or that month's last. */
export function addMonths(day: Day, count: number): Day {
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + count];
  return dayOfUtc(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

export const monthOf = (day: Day) => day.slice(0, 7);

/** From 1 for Monday to 7 for Sunday, as Intl counts. */
export const weekdayOf = (day: Day) => dateOf(day).getUTCDay() || WEEK;

export const startOfWeek = (day: Day, firstWeekday: number): Day =>
  addDays(day, -((weekdayOf(day) - firstWeekday + WEEK) % WEEK));

/** The whole weeks that cover a day's month. */
export function weeksAround(day: Day, firstWeekday: number): Day[][] {
  const month = monthOf(day);
  const weeks: Day[][] = [];
  let start = startOfWeek(`${month}-01`, firstWeekday);
  for (; monthOf(start) <= month; start = addDays(start, WEEK))
    weeks.push(Array.from({ length: WEEK }, (_, index) => addDays(start, index)));
  return weeks;
}
