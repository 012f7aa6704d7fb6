import { useLanguage } from '@critical-mass/ui/language.ts';
import { optionsOf, Select } from '@critical-mass/ui/Select.tsx';
import { useMemo, useRef } from 'react';
import type { ChartHandle } from '../../chart/Chart.tsx';
import { csvOf } from '../../desk/csv.ts';
import { DataInput } from '../../desk/DataInput.tsx';
import { TablePreview } from '../../desk/preview/TablePreview.tsx';
import { useTableInput } from '../../desk/preview/useTableInput.ts';
import { tableWords } from '../../desk/preview/words.ts';
import { Notes } from '../../desk/Remarks.tsx';
import { Result } from '../../desk/Result.tsx';
import { SaveChart } from '../../desk/Save.tsx';
import { useComputed } from '../../desk/useComputed.ts';
import { useDraftChoice, useDraftNumber } from '../../desk/useDraft.ts';
import { useDrop } from '../../desk/useDrop.ts';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { SeedInput } from '../../kit/SeedInput.tsx';
import { useSeed } from '../../kit/useSeed.ts';
import { useWording } from '../../kit/wording.ts';
import { nameOf } from '../../tables/columns.ts';
import { USUAL } from '../../tables/table.ts';
import { useTableSaying } from '../../tables/words.ts';
import { Bars } from './Bars.tsx';
import { binsOf } from './bins.ts';
import { generate, DISTRIBUTIONS } from './generate.ts';
import type { Answer, Options, Request } from './sample.ts';
import { histogramWords } from './words.ts';

const EXAMPLE = [...generate({ distribution: 'normal', count: 200, seed: 4 })].map((value) =>
  (62 + 4 * value).toFixed(1),
);

const OPTIONS: Options = { ...USUAL, column: null };

const createWorker = () => new Worker(new URL('./sample.worker.ts', import.meta.url), { type: 'module' });

export default function View() {
  const words = useWording(histogramWords);
  const shared = useWording(tableWords);
  const said = useTableSaying();
  const language = useLanguage();
  const chart = useRef<ChartHandle>(null);
  const input = useTableInput('histogram', [words.example, ...EXAMPLE].join('\n'), OPTIONS);
  const seeded = useSeed();
  const [origin, setOrigin] = useDraftChoice('histogram-origin', ['table', 'generated']);
  const [distribution, setDistribution] = useDraftChoice('histogram-distribution', DISTRIBUTIONS);
  const [count, setCount] = useDraftNumber('histogram-count', 10_000);
  const [binCount, setBinCount] = useDraftNumber('histogram-bins', 15);
  useDrop((file) => {
    setOrigin('table');
    input.setOpened({ file });
  }, origin === 'generated');

  const [{ source, options }, { seed }] = [input, seeded];
  const request = useMemo(
    (): Request => (origin === 'table' ? { source, options } : { distribution, count, seed }),
    [origin, source, options, distribution, count, seed],
  );
  const computed = useComputed<Request, Answer>(createWorker, request);
  const answer = computed.output;
  const sample = answer && 'value' in answer ? answer.value : null;
  const bins = useMemo(() => (sample ? binsOf(sample.sorted, binCount) : []), [sample, binCount]);
  const chosen = answer?.columns.find(({ index }) => index === answer.column);

  const table = () => [
    [words.from, words.to, words.count],
    ...bins.map((bin) => [bin.from, bin.to, bin.count]),
  ];
  const actions = sample && <SaveChart name="histogram" csv={() => csvOf(table(), language)} chart={chart} />;
  return (
    <Layout help={[shared.help, ...words.help]}>
      <Choice label={words.origin} hidesLabel options={words.origins} value={origin} onChange={setOrigin} />
      {origin === 'table' && (
        <>
          <DataInput label={words.data} of={input} rows={3} />
          <TablePreview
            of={input}
            preview={answer?.preview}
            problem={answer && 'problem' in answer ? answer.problem : undefined}
          />
        </>
      )}
      <div className="fields">
        {origin === 'generated' && (
          <>
            <Select
              label={words.distribution}
              options={optionsOf(words.distributions)}
              value={distribution}
              onChange={setDistribution}
            />
            <NumberInput
              label={words.values}
              value={count}
              min={1}
              max={5_000_000}
              isWhole
              onChange={setCount}
            />
            <SeedInput of={seeded} />
          </>
        )}
        <NumberInput
          label={words.bins}
          value={binCount}
          min={1}
          max={1000}
          sliderMax={100}
          isWhole
          slider={1}
          onChange={setBinCount}
        />
        {answer && answer.columns.length > 1 && (
          <Select
            label={shared.column}
            options={[
              ['all', words.all],
              ...answer.columns.map((each) => [String(each.index), nameOf(each, shared.column)] as const),
            ]}
            value={String(computed.isStale ? (options.column ?? answer.column) : answer.column)}
            onChange={(picked) => input.choose({ column: picked === 'all' ? picked : Number(picked) })}
          />
        )}
      </div>
      <Result of={computed} actions={actions}>
        <Notes
          lines={[
            ...(sample?.notes.map(said) ?? []),
            ...(sample && chosen && answer?.isGuess ? [words.oneColumn(chosen.index + 1)] : []),
          ]}
        />
        {sample && (
          <Bars {...{ sample, bins, chart }} name={chosen?.name.length ? chosen.name : words.value} />
        )}
      </Result>
    </Layout>
  );
}
