import { Button } from '@critical-mass/ui/Button.tsx';
import { Check } from '@critical-mass/ui/Check.tsx';
import { useCallback, useState } from 'react';
import { Canvas } from '../../kit/Canvas.tsx';
import { Layout } from '../../kit/Layout.tsx';
import { NumberInput } from '../../kit/NumberInput.tsx';
import { SeedInput } from '../../kit/SeedInput.tsx';
import { Status } from '../../kit/Status.tsx';
import { Transport } from '../../kit/Transport.tsx';
import { useSimulation } from '../../kit/useSimulation.ts';
import { useWording } from '../../kit/wording.ts';
import { colourOf, drawMachine, PICTURE } from './draw.ts';
import { MOST_BALLS } from './drum.ts';
import './lottery.css';
import { Machine, STEPS_PER_SECOND } from './machine.ts';
import { lotteryWords } from './words.ts';

export default function View() {
  const words = useWording(lotteryWords);
  const [balls, setBalls] = useState(MOST_BALLS);
  const [wanted, setWanted] = useState(6);
  const [isAutomatic, setAutomatic] = useState(false);
  const draws = Math.min(wanted, balls);
  const simulation = useSimulation({
    create: useCallback(
      (seed: number) => new Machine({ balls, draws, isAutomatic }, seed),
      [balls, draws, isAutomatic],
    ),
    stepsPerSecond: STEPS_PER_SECOND,
    opensPaused: true,
  });
  const machine = simulation.model;
  const { stage, drawn } = machine;

  function press() {
    if (machine.isOver) {
      simulation.nextSeed();
      return;
    }
    machine.press();
    simulation.run();
  }
  // Left alone, a racked machine would show nothing for Run or Step.
  const releasing = (action: () => void) => () => {
    if (stage === 'racked' && !isAutomatic) machine.press();
    action();
  };
  const last = drawn.at(-1);

  const panel = (
    <>
      <div className="pair">
        <NumberInput label={words.balls} value={balls} min={1} max={MOST_BALLS} isWhole onChange={setBalls} />
        <NumberInput label={words.draws} value={draws} min={1} max={balls} isWhole onChange={setWanted} />
      </div>
      <Check label={words.automatic} isOn={isAutomatic} onChange={setAutomatic} />
      <SeedInput of={simulation} />
    </>
  );
  return (
    <Layout help={words.help} panel={panel}>
      <ol className="lottery-tray" aria-label={words.drawn}>
        {Array.from({ length: draws }, (_, place) => {
          const number = drawn[place];
          return (
            <li
              key={place}
              aria-hidden={!number}
              style={number ? { background: colourOf(number) } : undefined}
            >
              {number}
            </li>
          );
        })}
      </ol>
      <Canvas
        className="lottery-drum"
        {...PICTURE}
        label={words.drum}
        draw={(context) => drawMachine(context, machine)}
        onClick={() => !machine.isOver && press()}
      />
      <Button
        className="lottery-press"
        label={words.presses[stage]}
        aria-disabled={stage === 'drawing'}
        onClick={press}
      />
      <Transport of={{ ...simulation, run: releasing(simulation.run), step: releasing(simulation.step) }} />
      <Status>
        {stage === 'done'
          ? words.result(drawn.toSorted((a, b) => a - b).join(', '))
          : last
            ? words.ball(last)
            : words.stages[stage]}
      </Status>
    </Layout>
  );
}
