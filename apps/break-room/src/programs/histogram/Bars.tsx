import { useLanguage } from '@critical-mass/ui/language.ts';
import type { Ref } from 'react';
import { Chart, type ChartHandle } from '../../chart/Chart.tsx';
import type { Plot } from '../../chart/series.ts';
import { figure } from '../../kit/numbers.ts';
import { Readouts } from '../../kit/Readouts.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { useWording } from '../../kit/wording.ts';
import type { Bin } from './bins.ts';
import type { Sample } from './sample.ts';
import { histogramWords } from './words.ts';

interface Props {
  sample: Sample;
  bins: readonly Bin[];
  name: string;
  chart: Ref<ChartHandle>;
}

export function Bars({ sample, bins, name, chart }: Props) {
  const words = useWording(histogramWords);
  const language = useLanguage();
  const [least = 0, greatest = 0] = [bins[0]?.from, bins.at(-1)?.to];
  const width = greatest / bins.length - least / bins.length;
  // Enough digits to tell one edge from the next.
  const digits = width > 0 ? Math.min(4 + Math.ceil(Math.log10(Math.max(-least, greatest) / width)), 17) : 15;
  const shown = (value: number) => figure(value, language, digits);

  // An empty bar at each end gives even a lone bar its width.
  const step = width || Math.abs(least) / 10 || 1;
  const middles = bins.map(({ from, to, count }) => ({ x: from / 2 + to / 2, y: count }));
  const [before, after] = [(middles[0]?.x ?? 0) - step, (middles.at(-1)?.x ?? 0) + step];
  const plot: Plot = {
    x: { label: name, min: before, max: after, isWhole: sample.isWhole },
    y: { label: words.count, min: 0, isWhole: true },
    series: [
      { label: words.count, kind: 'bars', points: [{ x: before, y: 0 }, ...middles, { x: after, y: 0 }] },
    ],
  };
  return (
    <>
      <Chart ref={chart} label={words.chart(name)} plot={plot} />
      <Readouts
        items={[
          [words.values, figure(sample.sorted.length, language)],
          [words.mean, shown(sample.mean)],
          [words.median, shown(sample.median)],
          [words.deviation, figure(sample.deviation, language, 4)],
        ]}
      />
      <Sheet
        label={words.bins}
        head={[words.from, words.to, words.count]}
        rows={bins.map(({ from, to, count }) => [shown(from), shown(to), figure(count, language)])}
      />
    </>
  );
}
