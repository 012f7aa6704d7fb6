import { useLanguage } from '@critical-mass/ui/language.ts';
import { useMemo } from 'react';
import { Chart } from '../../chart/Chart.tsx';
import type { Plot } from '../../chart/series.ts';
import type { Formula } from '../../formulas/read.ts';
import { trace } from '../../formulas/trace.ts';
import { figure, fixed } from '../../kit/numbers.ts';
import { Readouts } from '../../kit/Readouts.tsx';
import { Status } from '../../kit/Status.tsx';
import { Transport } from '../../kit/Transport.tsx';
import type { Controls } from '../../kit/useSimulation.ts';
import { useWording } from '../../kit/wording.ts';
import type { Throws } from './throws.ts';
import { monteCarloWords } from './words.ts';

interface Props {
  formula: Formula;
  throws: Throws;
  controls: Controls;
}

/** With fewer hits than this, the standard error is itself a poor guess. */
const FEWEST_HITS = 10;

export function Run({ formula, throws, controls }: Props) {
  const words = useWording(monteCarloWords);
  const language = useLanguage();
  const { rectangle, thrown, hits, standardError } = throws;
  const { from, to, height } = rectangle;
  const curve = useMemo(() => trace(formula.at, rectangle).points, [formula, rectangle]);

  // As many decimals as give the error two digits.
  const decimals = 1 - Math.floor(Math.log10(standardError));
  const shown = (value: number) =>
    thrown === 0
      ? '–'
      : decimals > -8 && decimals < 10
        ? fixed(value, language, Math.max(decimals, 0))
        : figure(value, language, 4);
  const [estimate, error] = [shown(throws.estimate), shown(standardError)];

  const margin = (to - from) / 40;
  const outline = [
    { x: from, y: 0 },
    { x: from, y: height },
    { x: to, y: height },
    { x: to, y: 0 },
  ];
  const plot: Plot = {
    x: { label: formula.variable, min: from - margin, max: to + margin },
    y: { label: `f(${formula.variable})`, min: 0, max: 1.05 * height },
    series: [
      { label: words.curve, kind: 'line', points: curve },
      { label: words.under, kind: 'dots', points: throws.under },
      { label: words.over, kind: 'dots', points: throws.over },
      {
        label: words.rectangle(figure(to - from, language, 4), figure(height, language, 4)),
        kind: 'line',
        points: outline,
      },
    ],
  };
  return (
    <>
      <Readouts
        items={[
          [words.estimate, estimate],
          [words.error, error],
          [words.hits, `${figure(hits, language)}/${figure(thrown, language)}`],
        ]}
      />
      <Chart label={words.chart} plot={plot} />
      <Transport of={controls} />
      <Status>
        {throws.isOver && `${words.result(estimate, error)} ${hits < FEWEST_HITS ? words.fewHits : ''}`}
      </Status>
    </>
  );
}
