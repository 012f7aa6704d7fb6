import { useEffect, useEffectEvent, useState } from 'react';
import { useJob, type JobState } from '../kit/useJob.ts';

/** Work starts once typing has paused for this long. */
const SETTLE_MS = 180;

export interface Computed<Output> {
  /** The latest result, kept in view while the next is worked out. Null once work was stopped or has failed. */
  readonly output: Output | null;
  /** Whether the output is of an earlier input. */
  readonly isStale: boolean;
  readonly state: JobState;
  readonly stop: () => void;
  readonly again: () => void;
}

/** Keeps a worker's result in step with `input`, which must keep its identity until it changes. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Callers name what their worker takes.
export function useComputed<Input, Output>(createWorker: () => Worker, input: Input): Computed<Output> {
  const { state, start, stop } = useJob<Input, Output>(createWorker);
  const [done, setDone] = useState<{ input: Input; output: Output } | null>(null);
  const isAbandoned = state.is === 'stopped' || state.is === 'failed';
  if (isAbandoned && done) setDone(null);

  const again = () => start(input, (output) => setDone({ input, output }));
  const begin = useEffectEvent(again);
  useEffect(() => {
    const timer = setTimeout(begin, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [input]);

  return { output: done?.output ?? null, isStale: done?.input !== input, state, stop, again };
}
