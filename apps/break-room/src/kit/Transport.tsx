import { Button } from '@critical-mass/ui/Button.tsx';
import { Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import type { Controls } from './useSimulation.ts';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

/** Run, pause, step and reset. */
export function Transport({ of: { isRunning, model, run, pause, step, reset } }: { of: Controls }) {
  const words = useWording(kitWords);
  return (
    <div className="transport">
      <Button
        tone="primary"
        icon={isRunning ? Pause : Play}
        label={isRunning ? words.pause : words.run}
        onClick={isRunning ? pause : run}
      />
      <Button icon={StepForward} label={words.step} aria-disabled={model.isOver} onClick={step} />
      <Button icon={RotateCcw} label={words.reset} onClick={reset} />
    </div>
  );
}
