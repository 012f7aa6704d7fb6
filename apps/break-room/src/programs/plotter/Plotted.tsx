import { useMemo, useRef, type ReactNode } from 'react';
import { Chart, type ChartHandle } from '../../chart/Chart.tsx';
import { Result } from '../../desk/Result.tsx';
import { SaveChart } from '../../desk/Save.tsx';
import type { Computed } from '../../desk/useComputed.ts';
import { excerpt } from '../../kit/outcome.ts';
import { useWording } from '../../kit/wording.ts';
import type { Picture } from './answer.ts';
import { plotterWords } from './words.ts';

/** An empty one leaves the axis the label that it has. */
export type Labels = Readonly<Record<'x' | 'y', string>>;

interface Props {
  of: Computed<{ readonly picture?: Picture }>;
  labels: Labels;
  children: ReactNode;
}

export function Plotted({ of: computed, labels, children }: Props) {
  const words = useWording(plotterWords);
  const chart = useRef<ChartHandle>(null);
  const picture = computed.output?.picture;
  const plot = useMemo(() => {
    if (!picture) return null;
    const { series, x, y } = picture.plot;
    return { series, x: { ...x, label: labels.x || x.label }, y: { ...y, label: labels.y || y.label } };
  }, [picture, labels]);

  const actions = picture && <SaveChart name="plot" csv={() => picture.csv} chart={chart} />;
  return (
    <Result of={computed} actions={actions}>
      {children}
      {plot && (
        <Chart
          ref={chart}
          plot={plot}
          label={words.chart(plot.series.map(({ label }) => excerpt(label)).join('; '), plot.x.label)}
        />
      )}
    </Result>
  );
}
