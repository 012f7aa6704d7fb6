import { Button } from '@critical-mass/ui/Button.tsx';
import { RotateCw, Square } from 'lucide-react';
import type { JobState } from './useJob.ts';
import { useWording } from './wording.ts';
import { kitWords } from './words.ts';

interface Props {
  of: { readonly state: JobState; readonly stop: () => void; readonly again: () => void };
}

/** How far long work is, with a way to stop it and to start it again.  */
export function JobProgress({ of: { state, stop, again } }: Props) {
  const words = useWording(kitWords);
  const isRunning = state.is === 'running';
  return (
    <div className={`job ${state.is}`}>
      <p role="status" className={state.is === 'failed' ? 'bad' : undefined}>
        {state.is === 'stopped' && words.stopped}
        {state.is === 'failed' && words.failed}
      </p>
      {isRunning && <progress aria-label={words.working} value={state.share} />}
      {state.is !== 'idle' && (
        <Button
          icon={isRunning ? Square : RotateCw}
          label={isRunning ? words.stop : words.again}
          onClick={isRunning ? stop : again}
        />
      )}
    </div>
  );
}
