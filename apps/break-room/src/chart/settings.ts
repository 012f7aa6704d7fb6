import type { Language } from '@critical-mass/ui/language.ts';
import type { Theme } from '@critical-mass/ui/theme.ts';
import type { ChartDataset, ChartOptions, PointStyle } from 'chart.js';
import { figure } from '../kit/numbers.ts';
import { toldApart } from './labels.ts';
import { scaleOf } from './scales.ts';
import type { Plot, Point, Series } from './series.ts';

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

/** A point between two gaps is on no line, so it needs a mark. Returns the marks' radii, or 0 if there are none. */
function lonePoints(points: readonly Point[]): number[] | 0 {
  const isGap = (index: number) => Number.isNaN(points[index]?.y ?? NaN);
  const radii = points.map((_, index) => (!isGap(index) && isGap(index - 1) && isGap(index + 1) ? 3 : 0));
  return radii.some(Boolean) ? radii : 0;
}

export function datasetsOf(all: readonly Series[], theme: Theme): ChartDataset<Kind, Point[]>[] {
  const lines = all.filter(({ kind }) => kind === 'line' || kind === 'marked');
  const dots = all.filter(({ kind }) => kind === 'dots');
  const labels = toldApart(all.map(({ label }) => label));
  return all.map((series, index) => {
    const { kind, points } = series;
    const colour = nth(COLOURS[theme].series, index);
    const common = {
      label: labels[index],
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
    const lone = lonePoints(points);
    return {
      ...common,
      type: 'line',
      order: 0,
      // A mark at the very end of the axis is drawn whole.
      clip: kind === 'marked' ? 6 : undefined,
      borderWidth: 2.2,
      borderJoinStyle: 'round',
      borderDash: nth(DASHES, lines.indexOf(series)),
      pointRadius: kind === 'marked' ? 4 : lone,
      pointStyle: kind === 'marked' ? nth(MARKS, lines.indexOf(series)) : lone ? 'circle' : 'line',
    };
  });
}

export function optionsOf({ series, x, y }: Plot, theme: Theme, language: Language): ChartOptions<Kind> {
  const colours = COLOURS[theme];
  return {
    locale: language,
    animation: false,
    maintainAspectRatio: false,
    layout: { padding: { top: 8, right: 14, bottom: 2, left: 4 } },
    interaction: { mode: 'nearest', intersect: false },
    scales: { x: scaleOf(x, colours, language), y: scaleOf(y, colours, language) },
    plugins: {
      legend: {
        display: series.length > 1 || series[0]?.kind === 'line',
        // Hiding a series would work by pointer only.
        onClick: () => undefined,
        labels: {
          color: colours.ink,
          usePointStyle: true,
          sort: (a, b) => (a.datasetIndex ?? 0) - (b.datasetIndex ?? 0),
        },
      },
      tooltip: {
        filter: (_, index) => index === 0,
        callbacks: {
          title: ([item]) => item?.dataset.label ?? '',
          label: ({ parsed, label }) => {
            const along = x.time ? label : (x.names?.[parsed.x ?? 0] ?? figure(parsed.x ?? NaN, language));
            return `${along}; ${figure(parsed.y ?? NaN, language)}`;
          },
        },
      },
    },
  };
}
