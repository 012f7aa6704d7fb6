import { useLanguage } from '@critical-mass/ui/language.ts';
import { useCallback, useMemo, useState } from 'react';
import { Choice } from '../../kit/Choice.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { fixed } from '../../kit/numbers.ts';
import { Readouts } from '../../kit/Readouts.tsx';
import { SeedInput } from '../../kit/SeedInput.tsx';
import { Status } from '../../kit/Status.tsx';
import { Transport } from '../../kit/Transport.tsx';
import { useSimulation } from '../../kit/useSimulation.ts';
import { useWording } from '../../kit/wording.ts';
import { Crowd, STEPS_PER_SECOND } from './crowd.ts';
import { Hall } from './Hall.tsx';
import { LIMITS } from './limits.ts';
import { HALL } from './room.ts';
import { Study } from './Study.tsx';
import { evacuationWords } from './words.ts';

const SPEEDS = { '1': '1×', '2': '2×', '4': '4×', '8': '8×' };

export default function View() {
  const words = useWording(evacuationWords);
  const language = useLanguage();
  const [mode, setMode] = useState<keyof typeof words.modes>('drill');
  const [count, setCount] = useState(200);
  const [size, setSize] = useState(0.5);
  const [door, setDoor] = useState(1.2);
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>('1');
  const room = useMemo(() => ({ ...HALL, door }), [door]);
  const simulation = useSimulation({
    create: useCallback((seed: number) => new Crowd({ room, count, size }, seed), [room, count, size]),
    stepsPerSecond: STEPS_PER_SECOND * Number(speed),
  });
  const crowd = simulation.model;
  const left = crowd.inside.length;
  const time = `${fixed(crowd.seconds, language, 1)} s`;

  function show(next: typeof mode) {
    simulation.pause();
    setMode(next);
  }

  const panel = (
    <>
      {mode === 'drill' && (
        <>
          <NumberInput
            label={words.count}
            value={count}
            {...LIMITS.count}
            isWhole
            slider={1}
            onChange={setCount}
          />
          <NumberInput label={words.size} value={size} {...LIMITS.size} slider={0.05} onChange={setSize} />
        </>
      )}
      <NumberInput label={words.door} value={door} {...LIMITS.door} slider={0.1} onChange={setDoor} />
      {mode === 'drill' && <Choice label={words.speed} options={SPEEDS} value={speed} onChange={setSpeed} />}
      <SeedInput of={simulation} />
    </>
  );
  return (
    <Layout help={words.help} panel={panel}>
      <Choice label={words.mode} hidesLabel options={words.modes} value={mode} onChange={show} />
      {mode === 'study' ? (
        <Study room={room} seed={simulation.seed} />
      ) : (
        <>
          <Readouts
            items={[
              [words.time, time],
              [words.inside, left],
              [words.out, count - left],
            ]}
          />
          <Hall crowd={crowd} label={words.hall} />
          <Transport of={simulation} />
          <Status tone={left > 0 ? 'bad' : 'good'}>
            {crowd.isOver && (left > 0 ? words.jammed(time) : words.allOut(time))}
          </Status>
        </>
      )}
    </Layout>
  );
}
