import { proxy, wrap, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';

/** Says how far the work is, from 0 to 1. */
export type Report = (share: number) => void;

/** What a worker passes to comlink's `expose`. */
type Job = (input: unknown, report: Report) => unknown;

export type JobState =
  { readonly is: 'idle' | 'stopped' | 'failed' } | { readonly is: 'running'; readonly share: number };

export interface JobHandle<Input, Output> {
  readonly state: JobState;
  /** Replaces any job that is running. `onDone` is not called for a job that was replaced, stopped or failed. */
  readonly start: (input: Input, onDone: (output: Output) => void) => void;
  readonly stop: () => void;
}

interface Hired {
  readonly worker: Worker;
  readonly remote: Remote<Job>;
  /** Stands for the job in hand. */
  ticket: object | null;
}

/** Long work, off the page's thread. A busy worker is ended, so work can be stopped at any point; a free one is used again. */
export function useJob<Input, Output>(createWorker: () => Worker): JobHandle<Input, Output> {
  const [state, setState] = useState<JobState>({ is: 'idle' });
  const hired = useRef<Hired | null>(null);
  function dismiss(): void {
    hired.current?.worker.terminate();
    hired.current = null;
  }
  useEffect(() => dismiss, []);

  function end(is: 'stopped' | 'failed'): void {
    if (hired.current?.ticket) setState({ is });
    dismiss();
  }

  function hire(): Hired {
    const worker = createWorker();
    worker.addEventListener('error', () => hired.current?.worker === worker && end('failed'));
    return { worker, remote: wrap<Job>(worker), ticket: null };
  }

  function start(input: Input, onDone: (output: Output) => void): void {
    if (hired.current?.ticket) dismiss();
    const hand = (hired.current ??= hire());
    const ticket = (hand.ticket = {});
    const isWanted = () => hired.current?.ticket === ticket;
    setState({ is: 'running', share: 0 });
    const report = proxy((share: number) => isWanted() && setState({ is: 'running', share }));
    hand.remote(input, report).then(
      (output) => {
        if (!isWanted()) return;
        hand.ticket = null;
        setState({ is: 'idle' });
        onDone(output as Output);
      },
      () => isWanted() && end('failed'),
    );
  }

  return { state, start, stop: () => end('stopped') };
}
