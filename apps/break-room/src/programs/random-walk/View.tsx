import { useLanguage } from '@critical-mass/ui/language.ts';
import { useCallback, useRef, useState } from 'react';
import { Chart, type ChartHandle } from '../../chart/Chart.tsx';
import type { Plot } from '../../chart/series.ts';
import { csvOf } from '../../desk/csv.ts';
import { SaveChart } from '../../desk/Save.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { figure, fixed } from '../../kit/numbers.ts';
import { Readouts } from '../../kit/Readouts.tsx';
import { SeedInput } from '../../kit/SeedInput.tsx';
import { Status } from '../../kit/Status.tsx';
import { Transport } from '../../kit/Transport.tsx';
import { useSimulation } from '../../kit/useSimulation.ts';
import { useWording } from '../../kit/wording.ts';
import { spreadOf } from './spread.ts';
import { momentsOf, theoryOf, Walk } from './walk.ts';
import { walkWords } from './words.ts';

const SECONDS_TO_WATCH = 4;

export default function View() {
  const words = useWording(walkWords);
  const language = useLanguage();
  const chart = useRef<ChartHandle>(null);
  const [walkers, setWalkers] = useState(10_000);
  const [steps, setSteps] = useState(100);
  const [chance, setChance] = useState(0.5);
  const simulation = useSimulation({
    create: useCallback(
      (seed: number) => new Walk({ walkers, steps, chance }, seed),
      [walkers, steps, chance],
    ),
    stepsPerSecond: Math.max(steps / SECONDS_TO_WATCH, 4),
  });
  const walk = simulation.model;
  const places = spreadOf(walk);
  const [seen, theory] = [momentsOf(walk), theoryOf(walk)];
  const shown = (value: number) => fixed(value, language, 2);

  // An empty place at each end gives a lone bar its width.
  const least = (places[0]?.position ?? 0) - 2;
  const most = (places.at(-1)?.position ?? 0) + 2;
  const counted = places.map(({ position, walkers: y }) => ({ x: position, y }));
  const plot: Plot = {
    x: { label: words.position, min: Math.min(least, -10), max: Math.max(most, 10), isWhole: true },
    y: { label: words.walkers, min: 0, isWhole: true },
    series: [
      { label: words.walkers, kind: 'bars', points: [{ x: least, y: 0 }, ...counted, { x: most, y: 0 }] },
      {
        label: words.curve,
        kind: places.length > 15 ? 'line' : 'marked',
        points: places.map(({ position, expected }) => ({ x: position, y: expected })),
      },
    ],
  };
  const table = () => [
    [words.position, words.walkers, words.curve],
    ...places.map((place) => [place.position, place.walkers, place.expected]),
  ];

  const panel = (
    <>
      <div className="pair">
        <NumberInput
          label={words.walkers}
          value={walkers}
          min={1}
          max={100_000}
          isWhole
          onChange={setWalkers}
        />
        <NumberInput label={words.steps} value={steps} min={1} max={10_000} isWhole onChange={setSteps} />
      </div>
      <NumberInput label={words.chance} value={chance} min={0} max={1} slider={0.01} onChange={setChance} />
      <SeedInput of={simulation} />
      <div className="cluster">
        <SaveChart name="random-walk" csv={() => csvOf(table(), language)} chart={chart} />
      </div>
    </>
  );
  return (
    <Layout help={words.help} panel={panel}>
      <Readouts
        items={[
          [words.taken, `${figure(walk.taken, language)}/${figure(steps, language)}`],
          [words.mean, shown(seen.mean)],
          [words.variance, shown(seen.variance)],
        ]}
      />
      <Chart ref={chart} label={words.chart(least + 2, most - 2)} plot={plot} />
      <Transport of={simulation} />
      <p className="soft centred">{words.theory(shown(theory.mean), shown(theory.variance))}</p>
      <Status>{walk.isOver && words.over(shown(seen.mean), shown(seen.variance))}</Status>
    </Layout>
  );
}
