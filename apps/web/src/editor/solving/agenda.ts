import { createStore } from 'zustand';
import type { JobName, QuestionOf, ResultOf } from '../../solver/jobs.ts';
import type { Solver } from '../../solver/solver.ts';

/** How much longer each "Look longer" looks, and the most that it will. */
const GROWTH = 6;
const LONGEST_SECONDS = 600;

export type Task<Name extends JobName = JobName> = {
  [Each in Name]: {
    readonly name: Each;
    /** A result holds for as long as this stays the same. */
    readonly key: string;
    readonly seconds: number;
    /** False while it must wait for something else. */
    readonly isReady: boolean;
    readonly question: (seconds: number) => QuestionOf<Each>;
  };
}[Name];

export interface Entry<Name extends JobName = JobName> {
  readonly key: string;
  readonly phase: 'waiting' | 'running' | 'done' | 'stopped' | 'crashed';
  readonly seconds: number;
  /** By `performance.now`. */
  readonly beganAt: number;
  /** So far, while it runs. */
  readonly result?: ResultOf<Name>;
}

export type Entries = { readonly [Name in JobName]?: Entry<Name> };

export type Worker = Pick<Solver, 'work' | 'stopWork' | 'stop'>;

export const isBusy = (entry?: Pick<Entry, 'phase'>) =>
  entry?.phase === 'waiting' || entry?.phase === 'running';

/** Gives one worker the first task whose result is missing. A task that comes before the running one takes over. */
export class Agenda {
  readonly store = createStore<Entries>(() => ({}));
  private readonly worker: Worker;
  private tasks: readonly Task[] = [];
  private running: Pick<Task, 'name' | 'key'> | undefined;

  constructor(worker: Worker) {
    this.worker = worker;
  }

  /** Results of tasks that are not in the list are dropped. */
  plan(tasks: readonly Task[]): void {
    const before = this.store.getState();
    const fresh = ({ key, seconds }: Task): Entry => ({ key, seconds, phase: 'waiting', beganAt: 0 });
    const entries = tasks.map(
      (task) => [task.name, before[task.name]?.key === task.key ? before[task.name] : fresh(task)] as const,
    );
    this.tasks = tasks;
    const isSame =
      entries.length === Object.keys(before).length &&
      entries.every(([name, entry]) => before[name] === entry);
    if (!isSame) this.store.setState(Object.fromEntries(entries), true);
    this.advance();
  }

  /** Whatever has been found so far stands. */
  stop(): void {
    this.running = undefined;
    this.worker.stopWork();
    const entries = Object.entries(this.store.getState()).map(([name, entry]) => [
      name,
      isBusy(entry) ? { ...entry, phase: 'stopped' } : entry,
    ]);
    this.store.setState(Object.fromEntries(entries) as Entries, true);
  }

  /** Ends the worker, until the next plan. A list that has begun to fill is left as it is, so that it does not shift. */
  suspend(): void {
    const name = this.running?.name;
    this.tasks = [];
    this.interrupt();
    if (name && name !== 'needs' && this.store.getState()[name]?.result)
      this.update(name, { phase: 'stopped' });
    this.worker.stop();
  }

  lookLonger(name: JobName): void {
    const entry = this.store.getState()[name];
    if (!entry || isBusy(entry)) return;
    const seconds =
      entry.phase === 'done' ? Math.min(LONGEST_SECONDS, entry.seconds * GROWTH) : entry.seconds;
    this.update(name, { phase: 'waiting', seconds });
    this.advance();
  }

  private update(name: JobName, change: Partial<Entry>): void {
    this.store.setState((entries) => (entries[name] ? { [name]: { ...entries[name], ...change } } : entries));
  }

  private interrupt(): void {
    const { running } = this;
    if (!running) return;
    this.running = undefined;
    this.worker.stopWork();
    if (this.store.getState()[running.name]?.key === running.key)
      this.update(running.name, { phase: 'waiting' });
  }

  private advance(): void {
    const due = () => this.tasks.find(({ name, isReady }) => isReady && isBusy(this.store.getState()[name]));
    const isRunning = (task?: Task) => task?.name === this.running?.name && task?.key === this.running?.key;
    if (isRunning(due())) return;
    this.interrupt();
    // Whoever heard of the interruption may have planned anew.
    const task = due();
    if (task && !isRunning(task)) void this.run(task);
  }

  private async run<Name extends JobName>(task: Task<Name>): Promise<void> {
    const { name, key } = task;
    const own = (this.running = { name, key });
    const question = task.question(this.store.getState()[name]?.seconds ?? task.seconds);
    const report = (result: ResultOf<Name>) => {
      if (this.running === own) this.update(name, { result });
    };
    const answer = this.worker.work(name, question, report).catch(() => null);
    this.update(name, { phase: 'running', beganAt: performance.now() });
    const end = await answer;
    if (this.running !== own) return;
    this.running = undefined;
    this.update(name, end ? { phase: 'done', result: end.result } : { phase: 'crashed' });
    this.advance();
  }
}
