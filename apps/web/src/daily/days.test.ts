import { afterEach, expect, test, vi } from 'vitest';
import { addDays, addMonths, dayAt, readDay, weeksAround } from './days.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Europe/Warsaw', '2027-03-27T22:59Z', '2027-03-27'],
  ['Europe/Warsaw', '2027-03-27T23:00Z', '2027-03-28'],
  // The clocks went forward, so that day had 23 hours.
  ['Europe/Warsaw', '2027-03-28T22:00Z', '2027-03-29'],
  ['America/Los_Angeles', '2027-01-01T07:59Z', '2026-12-31'],
  ['Pacific/Kiritimati', '2026-12-31T10:00Z', '2027-01-01'],
])('in %s, %s is on %s', (zone, time, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayAt(Date.parse(time))).toBe(day);
  expect(addDays(addDays(day, -200), 200)).toBe(day);
});

test.each([
  ['2027-03-31', -1, '2027-02-28'],
  ['2028-01-31', 1, '2028-02-29'],
  ['2027-01-15', -1, '2026-12-15'],
])('%s and %d months is %s', (day, count, result) => expect(addMonths(day, count)).toBe(result));

test.each(['2027-02-29', '2027-13-01', '2027-1-1', '0001-01-01', 'today', '', null])('%s is no day', (text) =>
  expect(readDay(text)).toBeNull(),
);

test.each([
  ['2027-02-10', 1, 4, '2027-02-01', '2027-02-28'],
  ['2027-02-10', 7, 5, '2027-01-31', '2027-03-06'],
  ['2027-01-01', 7, 6, '2026-12-27', '2027-02-06'],
])('the month of %s, in weeks from weekday %d, has %d from %s to %s', (day, firstWeekday, ...expected) => {
  const weeks = weeksAround(day, firstWeekday);
  expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual(expected);
});
