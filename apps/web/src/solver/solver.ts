import type { Cell, Setup } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import type { Progress, Verdict } from '@critical-mass/solver';
import type { Difficulty } from '@critical-mass/generator';
import { proxy, wrap, type Remote } from 'comlink';
import type { Question, SolverService } from './messages.ts';

interface Connection {
  readonly worker: Worker;
  readonly service: Remote<SolverService>;
  /** The calls that wait for an answer, to be failed if the worker dies. */
  readonly waiting: Set<(error: Error) => void>;
}

/** A worker's budget is its own to keep; one that overruns it by this much is taken for dead. */
const GRACE_SECONDS = 20;

/** The solver on its own thread, started at first use. Calls reject if it crashes; the next starts a new one. */
export class Solver {
  private connection: Connection | undefined;

  /** Gives null if a later search, or `cancel`, has replaced this one. */
  search(
    question: Question,
    onProgress: (progress: Progress) => void = () => undefined,
  ): Promise<Verdict | null> {
    return this.call<Verdict | null>(
      (service) => service.search(question, proxy(onProgress)),
      question.budget.seconds,
    );
  }

  cancel(): void {
    void this.connection?.service.cancel();
  }

  deadCells(setup: Setup): Promise<Cell[]> {
    return this.call((service) => service.deadCells(setup));
  }

  generate(seed: number, difficulty: Difficulty): Promise<Level> {
    return this.call((service) => service.generate(seed, difficulty));
  }

  stop(): void {
    const { connection } = this;
    this.connection = undefined;
    connection?.worker.terminate();
    for (const fail of connection?.waiting ?? []) fail(new Error('The solver has stopped.'));
  }

  private call<T>(ask: (service: Remote<SolverService>) => Promise<T>, seconds = 0): Promise<T> {
    return new Promise((resolve, reject) => {
      const { service, waiting } = (this.connection ??= this.connect());
      const watchdog = setTimeout(() => this.stop(), (seconds + GRACE_SECONDS) * 1000);
      const settle = () => {
        clearTimeout(watchdog);
        waiting.delete(fail);
      };
      const fail = (error: Error) => {
        settle();
        reject(error);
      };
      waiting.add(fail);
      ask(service).then(resolve, fail).finally(settle);
    });
  }

  private connect(): Connection {
    const worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.connection?.worker === worker) this.stop();
    });
    return { worker, service: wrap<SolverService>(worker), waiting: new Set() };
  }
}
