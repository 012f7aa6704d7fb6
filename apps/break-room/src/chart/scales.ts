import type { Language } from '@critical-mass/ui/language.ts';
import type { ChartOptions } from 'chart.js';
import { wrapped } from './labels.ts';
import type { Axis } from './series.ts';

type Scale = NonNullable<NonNullable<ChartOptions<'line' | 'bar'>['scales']>['x']>;

/** With no more names than this, each gets a tick if there is room for it. */
const MOST_TICKS = 60;

const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, month: 30 * 86_400, year: 365 * 86_400 };

/** The steps at which a clock is read, and then the calendar's, each with the most of them that an axis may span. */
const TIME_STEPS = [
  ...(['second', 'minute'] as const).flatMap((unit) =>
    [1, 5, 15, 30].map((count) => ({ unit, count, most: 10 })),
  ),
  ...[1, 3, 6, 12].map((count) => ({ unit: 'hour' as const, count, most: 10 })),
  { unit: 'day', count: 1, most: 75 },
  { unit: 'month', count: 1, most: 48 },
] as const;

/** Left to itself, the chart would put ticks at such times as 08:23 and 08:46. The formats are in Luxon's tokens. */
function timeOptions(kind: NonNullable<Axis['time']>, span: number) {
  const fitting = TIME_STEPS.filter(({ unit }) => kind !== 'date' || SECONDS[unit] >= SECONDS.day);
  const { unit, count } = fitting.find(
    (step) => span / 1000 <= step.most * step.count * SECONDS[step.unit],
  ) ?? { unit: 'year' as const, count: 1 };
  const day = kind === 'time' ? '' : 'd MMM ';
  return {
    time: {
      unit,
      tooltipFormat: { date: 'd MMM yyyy', time: 'HH:mm:ss', dateTime: 'd MMM yyyy HH:mm:ss' }[kind],
      displayFormats: {
        second: 'HH:mm:ss',
        minute: 'HH:mm',
        hour: `${day}HH:mm`,
        day: kind === 'time' ? 'HH:mm' : 'd MMM yyyy',
        month: 'LLL yyyy',
      },
    },
    afterBuildTicks(scale: { ticks: { value: number }[] }) {
      if (count > 1)
        scale.ticks = scale.ticks.filter(({ value }) => value % (1000 * count * SECONDS[unit]) === 0);
    },
  };
}

export function scaleOf(
  { label, min, max, isWhole, time, names }: Axis,
  { ink, grid, zero }: Readonly<Record<'ink' | 'grid' | 'zero', string>>,
  language: Language,
): Scale {
  const hasZero = !time && !names;
  const common = {
    min,
    max,
    offset: false,
    title: { display: true, text: wrapped(label), color: ink },
    border: { color: zero },
    grid: {
      offset: false,
      color: ({ tick }: { tick?: { value: number } }) => (hasZero && tick?.value === 0 ? zero : grid),
    },
  };
  const ticks = { color: ink, includeBounds: false, maxRotation: 0, autoSkipPadding: 14 };
  if (time)
    return {
      ...common,
      ticks,
      type: 'time',
      ...timeOptions(time, (max ?? 0) - (min ?? 0)),
      adapters: { date: { zone: 'utc', locale: language } },
    };
  const named = names && {
    stepSize: names.length <= MOST_TICKS ? 1 : undefined,
    maxRotation: 60,
    autoSkipPadding: 4,
    callback: (index: string | number) => names[Number(index)] ?? '',
  };
  return {
    ...common,
    type: 'linear',
    beginAtZero: false,
    ticks: { ...ticks, precision: isWhole ? 0 : undefined, format: { useGrouping: 'min2' }, ...named },
  };
}
