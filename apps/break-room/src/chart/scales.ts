import type { Language } from '@critical-mass/ui/language.ts';
import type { ChartOptions } from 'chart.js';
import { wrapped } from './labels.ts';
import type { Axis } from './series.ts';

type Scale = NonNullable<NonNullable<ChartOptions<'line' | 'bar'>['scales']>['x']>;

/** With no more names than this, each gets a tick if there is room for it. */
const MOST_TICKS = 60;

/** In Luxon's tokens. */
function timeOptions(kind: NonNullable<Axis['time']>) {
  const day = kind === 'time' ? '' : 'd MMM ';
  return {
    minUnit: kind === 'date' ? ('day' as const) : ('millisecond' as const),
    tooltipFormat: { date: 'd MMM yyyy', time: 'HH:mm:ss', dateTime: 'd MMM yyyy HH:mm:ss' }[kind],
    displayFormats: {
      millisecond: 'HH:mm:ss.SSS',
      second: 'HH:mm:ss',
      minute: 'HH:mm',
      hour: `${day}HH:mm`,
      day: kind === 'time' ? 'HH:mm' : 'd MMM yyyy',
      month: 'LLL yyyy',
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
      time: timeOptions(time),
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
