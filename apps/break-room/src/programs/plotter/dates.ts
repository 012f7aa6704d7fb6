import { DateTime, Info } from 'luxon';

export type DateOrder = 'dayFirst' | 'monthFirst';

export interface Moments {
  /** Milliseconds on a clock with no summer time, or NaN. */
  readonly values: Float64Array;
  readonly kind: 'date' | 'time' | 'dateTime';
  /** Set where `01/02/2026` and all the others can be read both ways. */
  readonly order?: DateOrder;
}

const LOCALES = ['en-US', 'en-GB', 'pl'];
const NUMERIC = { dayFirst: 'd M yy', monthFirst: 'M d yy' };
/** In Luxon's tokens, with a space for any punctuation. */
const FORMATS = [
  ...['yyyy M d', NUMERIC.dayFirst, NUMERIC.monthFirst, 'yyyy M', 'M yyyy'].map((format) => ({
    format,
    locale: 'en-US',
  })),
  ...['d MMM yy', 'd MMMM yy', 'MMM d yy', 'MMMM d yy', 'LLL yyyy', 'LLLL yyyy', 'yyyy LLL'].flatMap(
    (format) => LOCALES.map((locale) => ({ format, locale })),
  ),
];
type Format = (typeof FORMATS)[number];

/** So many texts, from so many rows, tell dates from other text. */
const SAMPLE = { texts: 24, rows: 240 };
const LONGEST = 60;
const [MINUTE, DAY] = [60_000, 86_400_000];
const CLOCK =
  /(?:^|[ T])(\d\d?):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?\s?([ap]m)?\s?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/i;

/** A text's date, still as words, its time of day and its zone's offset. */
function partsOf(text = ''): { date: string; time: number | null; offset: number } {
  if (text.length > LONGEST) return { date: '', time: null, offset: 0 };
  const clock = CLOCK.exec(text);
  const date = text
    .slice(0, clock?.index)
    .replace(/[-./,\s]+/g, ' ')
    .trim();
  if (!clock) return { date, time: null, offset: 0 };
  const [, hour, minute, second = '0', half, zoneHours = '0', zoneMinutes = '0'] = clock;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return {
    date,
    time: (60 * hours + Number(minute)) * MINUTE + 1000 * Number(second.replace(',', '.')),
    offset:
      (60 * Number(zoneHours) + Number(`${zoneHours.startsWith('-') ? '-' : ''}${zoneMinutes}`)) * MINUTE,
  };
}

/** Each day is parsed once, since a log has thousands of rows to a day. */
function dayReader({ format, locale }: Format): (date: string) => number {
  const parser = DateTime.buildFormatParser(format, { locale });
  const known = new Map<string, number>();
  return (date) => {
    const day =
      known.get(date) ?? DateTime.fromFormatParser(date, parser, { locale, zone: 'utc' }).toMillis();
    known.set(date, day);
    return day;
  };
}

const sampleOf = (texts: readonly (string | undefined)[]) =>
  texts.slice(0, SAMPLE.rows).filter(Boolean).slice(0, SAMPLE.texts);
const holdsForMost = <Item>(items: readonly Item[], test: (item: Item) => boolean) =>
  2 * items.filter(test).length > items.length;

function timesOfDay(texts: readonly (string | undefined)[]): Float64Array {
  let [last, days] = [-Infinity, 0];
  return Float64Array.from(texts, (text) => {
    const { date, time } = partsOf(text);
    if (date || time === null) return NaN;
    // A clock that falls back by over half a day has passed midnight.
    if (last - time > DAY / 2) days++;
    last = time;
    return days * DAY + time;
  });
}

/** A column's texts as dates or times, if that is what most of them are. */
export function momentsOf(texts: readonly (string | undefined)[], order: DateOrder): Moments | null {
  const sample = sampleOf(texts).map(partsOf);
  if (holdsForMost(sample, ({ date, time }) => !date && time !== null))
    return { values: timesOfDay(texts), kind: 'time' };
  const formats = FORMATS.filter((format) => {
    const dayOf = dayReader(format);
    return holdsForMost(sample, ({ date }) => !Number.isNaN(dayOf(date)));
  });
  if (formats.length === 0) return null;

  const parts = Array.from(texts, partsOf);
  const zone = sample[0]?.offset ?? 0;
  const readings = formats.map((format) => {
    const dayOf = dayReader(format);
    const values = Float64Array.from(
      parts,
      ({ date, time, offset }) => dayOf(date) + (time ?? 0) - offset + zone,
    );
    return { ...format, values, misses: values.filter(Number.isNaN).length };
  });
  const fewest = Math.min(...readings.map(({ misses }) => misses));
  const best = readings.filter(({ misses }) => misses === fewest);
  const kind = parts.some(({ time }) => time) ? 'dateTime' : 'date';
  const [dayFirst, monthFirst] = [NUMERIC.dayFirst, NUMERIC.monthFirst].map((each) =>
    best.find(({ format }) => format === each),
  );
  // Nobody who writes dates with dots puts the month first.
  if (!dayFirst || !monthFirst || /^\d+\./.test(sampleOf(texts)[0] ?? ''))
    return best[0] ? { values: best[0].values, kind } : null;
  return { values: (order === 'dayFirst' ? dayFirst : monthFirst).values, kind, order };
}

export const knownOf = (numbers: Float64Array): Float64Array =>
  numbers.filter((number) => !Number.isNaN(number));

/** Numbers such as 20260131 as dates, if every one of them is a date. */
export function compactDays(numbers: Float64Array): Float64Array | null {
  const known = knownOf(numbers);
  if (known.length === 0 || !known.every((number) => number > 1900_00_00 && number < 2100_00_00)) return null;
  const dayOf = dayReader({ format: 'yyyyMMdd', locale: 'en-US' });
  const days = numbers.map((number) => dayOf(String(number)));
  return knownOf(days).length === known.length ? days : null;
}

/** Numbers such as 12.2026 as months, if every one of them is. Steps of 1.2, 2.2 or of 1.201, 1.202 stay numbers. */
export function dottedMonths(numbers: Float64Array): Float64Array | null {
  const known = knownOf(numbers);
  const isMonth = (number: number) => /^(?:[1-9]|1[0-2])\.(?:19|20)\d\d0000$/.test(number.toFixed(8));
  if (!known.every(isMonth) || new Set(known.map(Math.trunc)).size < 2) return null;
  if (known.every((number) => number.toFixed(4).endsWith('00'))) return null;
  const dayOf = dayReader({ format: 'M.yyyy', locale: 'en-US' });
  return numbers.map((number) => dayOf(number.toFixed(4)));
}

const DAY_AND_MONTH = /^(?:[1-9]|[12]\d|3[01])\.(?:0[1-9]|1[0-2])0000$/;
const YEAR_AND_MONTH = /^(?:19|20)\d\d\.(?:0[1-9]|1[0-2])0000$/;

/** 31.12, 2026.12 and 202612 are as good for numbers as for dates. */
export function mayBeDates(numbers: Float64Array): boolean {
  const known = knownOf(numbers);
  const areWhole = known.every(Number.isInteger);
  const dotted = areWhole ? known.map((number) => number / 100) : known;
  const shapes = areWhole ? [YEAR_AND_MONTH] : [DAY_AND_MONTH, YEAR_AND_MONTH];
  return (
    shapes.some((shape) => dotted.every((number) => shape.test(number.toFixed(6)))) &&
    new Set(dotted.map(Math.trunc)).size > 1
  );
}

const PERIODS = new Set(
  LOCALES.flatMap((locale) =>
    (['short', 'long'] as const).flatMap((length) => [
      ...Info.months(length, { locale }),
      ...Info.weekdays(length, { locale }),
    ]),
  ).map((name) => name.toLowerCase().replace('.', '')),
);

/** Months, days of the week or quarters. With no year they have no place in time, but they do have an order. */
const arePeriods = (texts: readonly (string | undefined)[]): boolean =>
  holdsForMost(
    sampleOf(texts),
    (text = '') =>
      PERIODS.has(/\p{L}+/u.exec(text)?.[0].toLowerCase() ?? '') || /(?:^|[\d\s-])Q[1-4]\b/.test(text),
  );

export const areDatesOrPeriods = (texts: readonly (string | undefined)[]): boolean =>
  arePeriods(texts) || momentsOf(sampleOf(texts), 'dayFirst') !== null;
