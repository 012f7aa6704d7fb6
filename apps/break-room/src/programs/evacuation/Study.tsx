import { useLanguage } from '@critical-mass/ui/language.ts';
import { useMemo, useRef, useState } from 'react';
import { Chart, type ChartHandle } from '../../chart/Chart.tsx';
import type { Series } from '../../chart/series.ts';
import { csvOf } from '../../desk/csv.ts';
import { Result } from '../../desk/Result.tsx';
import { SaveChart } from '../../desk/Save.tsx';
import { useComputed } from '../../desk/useComputed.ts';
import { Choice } from '../../kit/Choice.tsx';
import { figure, fixed } from '../../kit/numbers.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { useWording } from '../../kit/wording.ts';
import type { Room } from './room.ts';
import type { Finding, Plan } from './study.ts';
import { evacuationWords } from './words.ts';

const CASES = { sizes: [0.3, 0.4, 0.5, 0.6], counts: [25, 50, 100, 150, 200], repeats: 3 };

const createWorker = () => new Worker(new URL('./study.worker.ts', import.meta.url), { type: 'module' });

export function Study({ room, seed }: { room: Room; seed: number }) {
  const words = useWording(evacuationWords);
  const language = useLanguage();
  const chart = useRef<ChartHandle>(null);
  const [across, setAcross] = useState<'count' | 'size'>('count');
  const plan = useMemo(() => ({ room, seed, ...CASES }), [room, seed]);
  const computed = useComputed<Plan, Finding[]>(createWorker, plan);
  const findings = computed.output;

  const metres = (size: number) => `${figure(size, language)} m`;
  function seriesOf(all: readonly Finding[]): Series[] {
    const along = across === 'count' ? 'size' : 'count';
    return (along === 'size' ? CASES.sizes : CASES.counts).map((value) => ({
      label: along === 'size' ? metres(value) : words.people(value),
      kind: 'marked',
      points: all
        .filter((finding) => finding[along] === value)
        .map((finding) => ({ x: finding[across], y: finding.seconds })),
    }));
  }
  const timeOf = ({ seconds }: Finding) => (Number.isNaN(seconds) ? words.jam : fixed(seconds, language, 1));
  const table = () => [
    [words.size, words.count, words.timeOut],
    ...(findings ?? []).map(({ size, count, seconds }) => [
      size,
      count,
      Number.isNaN(seconds) ? words.jam : seconds,
    ]),
  ];

  const actions = findings && (
    <SaveChart name="evacuation" csv={() => csvOf(table(), language)} chart={chart} />
  );
  return (
    <Result of={computed} actions={actions}>
      {findings && (
        <>
          <Chart
            ref={chart}
            label={words.chart}
            plot={{
              series: seriesOf(findings),
              x: { label: words[across] },
              y: { label: words.timeOut, min: 0 },
            }}
          />
          <p className="soft">{words.method(CASES.repeats)}</p>
          <Choice
            label={words.across}
            options={{ count: words.count, size: words.size }}
            value={across}
            onChange={setAcross}
          />
          <Sheet
            label={words.timeOut}
            head={[words.count, ...CASES.sizes.map(metres)]}
            rows={CASES.counts.map((count) => [
              count,
              ...findings.filter((finding) => finding.count === count).map(timeOf),
            ])}
          />
        </>
      )}
    </Result>
  );
}
