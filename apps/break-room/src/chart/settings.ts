import type { Language } from '@critical-mass/ui/language.ts';
import type { Theme } from '@critical-mass/ui/theme.ts';
import type { ChartDataset, ChartOptions, PointStyle } from 'chart.js';
import { figure } from '../kit/numbers.ts';
import { excerpt } from '../kit/outcome.ts';
import type { Axis, Plot, Point, Series } from './series.ts';

export type Kind = 'line' | 'bar';

export const COLOURS = {
  light: {
    paper: '#fffdf5',
    ink: '#17221f',
    grid: '#dfe4d8',
    zero: '#7d9186',
    series: ['#b85410', '#0b57d0', '#0a7a48', '#8a2ca8', '#b3123c', '#42534d'],
  },
  dark: {
    paper: '#16211f',
    ink: '#e9f1ec',
    grid: '#2a3b38',
    zero: '#6f8880',
    series: ['#f9be55', '#7cc4ff', '#7ef0b0', '#dba6ff', '#ff9c8f', '#e9f1ec'],
  },
};

// Lines differ by their dashes, and marks by their shape, as well as by colour.
const DASHES = [[], [9, 4], [2, 3], [12, 3, 2, 3], [5, 5]];
const MARKS: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot', 'star'];

const nth = <Item>(items: readonly Item[], index: number) => items[index % items.length];

export function datasetsOf(all: readonly Series[], theme: Theme): ChartDataset<Kind, Point[]>[] {
  const lines = all.filter(({ kind }) => kind === 'line' || kind === 'marked');
  const dots = all.filter(({ kind }) => kind === 'dots');
  return all.map((series, index) => {
    const { kind, points } = series;
    const colour = nth(COLOURS[theme].series, index);
    const common = {
      label: excerpt(series.label),
      data: [...points],
      borderColor: colour,
      backgroundColor: colour,
    };
    if (kind === 'bars') {
      const edge = points.length > 100 ? 0 : 0.5;
      return {
        ...common,
        type: 'bar',
        order: 2,
        barThickness: 'flex',
        barPercentage: 1,
        categoryPercentage: 1,
        // Pale enough for a line to show over it.
        backgroundColor: `${colour}b0`,
        borderColor: COLOURS[theme].paper,
        borderWidth: { left: edge, right: edge },
        pointStyle: 'rect',
      };
    }
    if (kind === 'dots') {
      const pointStyle = dots.indexOf(series) === 0 ? 'circle' : 'crossRot';
      return { ...common, type: 'line', order: 1, showLine: false, pointRadius: 1.7, pointStyle };
    }
    return {
      ...common,
      type: 'line',
      order: 0,
      borderWidth: 2.2,
      borderJoinStyle: 'round',
      borderDash: nth(DASHES, lines.indexOf(series)),
      pointRadius: kind === 'marked' ? 4 : 0,
      pointStyle: kind === 'marked' ? nth(MARKS, lines.indexOf(series)) : 'line',
    };
  });
}

export function optionsOf({ series, x, y }: Plot, theme: Theme, language: Language): ChartOptions<Kind> {
  const { ink, grid, zero } = COLOURS[theme];
  const scaleOf = ({ label, min, max, isWhole }: Axis) => ({
    type: 'linear' as const,
    min,
    max,
    offset: false,
    beginAtZero: false,
    title: { display: true, text: excerpt(label), color: ink },
    ticks: {
      color: ink,
      includeBounds: false,
      maxRotation: 0,
      autoSkipPadding: 14,
      precision: isWhole ? 0 : undefined,
    },
    border: { color: zero },
    grid: {
      offset: false,
      color: ({ tick }: { tick?: { value: number } }) => (tick?.value === 0 ? zero : grid),
    },
  });
  return {
    locale: language,
    animation: false,
    parsing: false,
    maintainAspectRatio: false,
    layout: { padding: { top: 8, right: 14, bottom: 2, left: 4 } },
    interaction: { mode: 'nearest', intersect: false },
    scales: { x: scaleOf(x), y: scaleOf(y) },
    plugins: {
      legend: {
        display: series.length > 1 || series[0]?.kind === 'line',
        // Hiding a series would work by pointer only.
        onClick: () => undefined,
        labels: {
          color: ink,
          usePointStyle: true,
          sort: (a, b) => (a.datasetIndex ?? 0) - (b.datasetIndex ?? 0),
        },
      },
      tooltip: {
        filter: (_, index) => index === 0,
        callbacks: {
          title: ([item]) => item?.dataset.label ?? '',
          label: ({ parsed }) =>
            [parsed.x, parsed.y].map((value) => figure(value ?? NaN, language)).join('; '),
        },
      },
    },
  };
}
