import { Button } from '@critical-mass/ui/Button.tsx';
import { useLanguage } from '@critical-mass/ui/language.ts';
import { optionsOf, Select } from '@critical-mass/ui/Select.tsx';
import { Eraser, Scan, Undo2, ZoomIn, ZoomOut } from 'lucide-react';
import { useCallback, useState } from 'react';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { figure } from '../../kit/numbers.ts';
import { Readouts } from '../../kit/Readouts.tsx';
import { SeedInput } from '../../kit/SeedInput.tsx';
import { Status } from '../../kit/Status.tsx';
import { Transport } from '../../kit/Transport.tsx';
import { useIsUpright } from '../../kit/useMedia.ts';
import { useSimulation } from '../../kit/useSimulation.ts';
import { useWording } from '../../kit/wording.ts';
import { Board } from './Board.tsx';
import { fitted, zoomed } from './camera.ts';
import { Files } from './Files.tsx';
import './life.css';
import { Life } from './life.ts';
import { planeOf } from './patterns.ts';
import { EMPTY, populationOf, type Plane } from './plane.ts';
import type { Tool } from './useGestures.ts';
import { useStart, type Start } from './useStart.ts';
import { lifeWords } from './words.ts';

const SIZES = { wide: { width: 960, height: 560 }, upright: { width: 360, height: 360 } };

const planeAt = (start: Start, seed: number) => (typeof start === 'string' ? planeOf(start, seed) : start);

export default function View() {
  const words = useWording(lifeWords);
  const language = useLanguage();
  const size = SIZES[useIsUpright() ? 'upright' : 'wide'];
  const { start, change, undo } = useStart();
  const [tool, setTool] = useState<Tool>('draw');
  const [speed, setSpeed] = useState(15);
  const simulation = useSimulation({
    create: useCallback((seed: number) => new Life(planeAt(start, seed)), [start]),
    stepsPerSecond: speed,
    showsEveryStep: true,
    opensPaused: typeof start !== 'string',
  });
  const { plane, generation, isOver } = simulation.model;
  const [camera, setCamera] = useState(() => fitted(plane, size));

  function begin(next: Start) {
    change(next);
    setCamera(fitted(planeAt(next, simulation.seed), size));
  }
  function edit(next: Plane, isNewStroke: boolean) {
    simulation.pause();
    change(next, isNewStroke);
  }
  function takeBack() {
    const back = undo?.();
    if (!back) return;
    simulation.pause();
    if (typeof back === 'string' || typeof start === 'string')
      setCamera(fitted(planeAt(back, simulation.seed), size));
  }
  function showSoup() {
    if (start !== 'soup') begin('soup');
  }
  // Only the soup has a use for a seed.
  const soupSeed = {
    seed: simulation.seed,
    setSeed(seed: number) {
      showSoup();
      simulation.setSeed(seed);
    },
    nextSeed() {
      showSoup();
      simulation.nextSeed();
    },
  };

  const panel = (
    <>
      <Select
        label={words.pattern}
        options={[
          ...(typeof start === 'string' ? [] : [['own', words.own] as const]),
          ...optionsOf(words.patterns),
        ]}
        value={typeof start === 'string' ? start : 'own'}
        onChange={(pattern) => pattern !== 'own' && begin(pattern)}
      />
      <div className="pair">
        <Button icon={Eraser} label={words.clear} onClick={() => plane.size > 0 && edit(EMPTY, true)} />
        <Button icon={Undo2} label={words.undo} aria-disabled={!undo} onClick={takeBack} />
      </div>
      <Files
        plane={plane}
        onOpen={(opened) => {
          simulation.pause();
          begin(opened);
        }}
      />
      <NumberInput
        label={words.speed}
        value={speed}
        min={1}
        max={60}
        isWhole
        slider={1}
        onChange={setSpeed}
      />
      <SeedInput of={soupSeed} />
    </>
  );
  return (
    <Layout help={words.help} panel={panel}>
      <Readouts
        items={[
          [words.generation, figure(generation, language)],
          [words.population, figure(populationOf(plane), language)],
        ]}
      />
      <Board
        {...{ plane, camera, size, tool }}
        isRunning={simulation.isRunning}
        onCamera={setCamera}
        onEdit={edit}
      />
      <div className="life-tools">
        <Transport of={simulation} />
        <div className="cluster">
          <Choice label={words.tool} hidesLabel options={words.tools} value={tool} onChange={setTool} />
          <Button
            icon={ZoomOut}
            show="icon"
            label={words.zoomOut}
            onClick={() => setCamera(zoomed(camera, 1 / 2))}
          />
          <Button
            icon={ZoomIn}
            show="icon"
            label={words.zoomIn}
            onClick={() => setCamera(zoomed(camera, 2))}
          />
          <Button icon={Scan} show="icon" label={words.fit} onClick={() => setCamera(fitted(plane, size))} />
        </div>
      </div>
      <Status>
        {isOver && (plane.size > 0 ? words.outgrown : generation > 0 ? words.died(generation) : words.empty)}
      </Status>
    </Layout>
  );
}
