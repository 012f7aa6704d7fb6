import { proxy, wrap } from 'comlink';
import { useEffect, useRef, useState } from 'react';

/** What a worker passes to comlink's `expose`. It may report how far it is, from 0 to 1. */
export type Job<Input, Output> = (input: Input, report: (share: number) => void) => Output;

export type JobState =
  { readonly is: 'idle' | 'stopped' | 'failed' } | { readonly is: 'running'; readonly share: number };

export interface JobHandle<Input, Output> {
  readonly state: JobState;
  /** Replaces any job that is running. `onDone` is not called for a job that was replaced, stopped or failed. */
  readonly start: (input: Input, onDone: (output: Output) => void) => void;
  readonly stop: () => void;
}

/** Long work, off the page's thread. Each job has a worker of its own, so it can be stopped at any point. */
export function useJob<Input, Output>(createWorker: () => Worker): JobHandle<Input, Output> {
  const [state, setState] = useState<JobState>({ is: 'idle' });
  const running = useRef<Worker | null>(null);
  useEffect(() => () => running.current?.terminate(), []);

  function end(worker: Worker | null, is: 'idle' | 'stopped' | 'failed'): boolean {
    if (!worker || running.current !== worker) return false;
    worker.terminate();
    running.current = null;
    setState({ is });
    return true;
  }

  function start(input: Input, onDone: (output: Output) => void): void {
    running.current?.terminate();
    const worker = createWorker();
    running.current = worker;
    setState({ is: 'running', share: 0 });
    worker.addEventListener('error', () => end(worker, 'failed'));
    const report = proxy((share: number) => {
      if (running.current === worker) setState({ is: 'running', share });
    });
    wrap<Job<unknown, unknown>>(worker)(input, report).then(
      (output) => end(worker, 'idle') && onDone(output as Output),
      () => end(worker, 'failed'),
    );
  }

  return { state, start, stop: () => end(running.current, 'stopped') };
}
