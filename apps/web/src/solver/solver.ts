import type { Cell, Setup } from '@critical-mass/core';
import type { Progress, Verdict } from '@critical-mass/solver';
import { Team, teamSize, type Member } from '@critical-mass/solver/team';
import { proxy, wrap, type Remote } from 'comlink';
import type { JobName, QuestionOf, ResultOf } from './jobs.ts';
import type { Analyst, Question, SolverService } from './messages.ts';
import { startWorker } from './start-worker.ts';

/** A worker that keeps a call waiting for this long, beyond its budget, is taken for dead. */
const GRACE_SECONDS = 20;

/** The solver on its own threads, each started at first use. Calls reject if one crashes; the next starts anew. */
export class Solver {
  /** By their place in the team. The first also does the jobs that need only one. */
  private readonly threads = new Map<number, { worker: Worker; service: Remote<SolverService> }>();
  /** The calls that wait for an answer, to be failed if a worker dies. */
  private readonly waiting = new Set<(error: Error) => void>();
  private team: Team | undefined;

  /** Gives null if a later search, or `cancel`, has replaced this one. */
  search(question: Question, onProgress?: (progress: Progress) => void): Promise<Verdict | null> {
    return this.call(
      () => (this.team ??= this.startTeam()).search(question, onProgress),
      question.budget.seconds,
    );
  }

  cancel(): void {
    this.team?.cancel();
  }

  work<Name extends JobName>(
    name: Name,
    question: QuestionOf<Name>,
    report: (partial: ResultOf<Name>) => void = () => undefined,
  ): Promise<{ result: ResultOf<Name> } | null> {
    // The remote type has lost the tie between a job's name and its result.
    const analyst = () => this.service(0) as unknown as Analyst;
    return this.call(
      () => analyst().work(name, question, proxy(report)),
      'seconds' in question ? question.seconds : 0,
    );
  }

  stopWork(): void {
    void this.threads.get(0)?.service.stopWork();
  }

  deadCells(setup: Setup): Promise<Cell[]> {
    return this.call(() => this.service(0).deadCells(setup));
  }

  stop(): void {
    for (const fail of this.waiting) fail(new Error('The solver has stopped.'));
    this.cancel();
    this.team = undefined;
    for (const { worker } of this.threads.values()) worker.terminate();
    this.threads.clear();
  }

  private call<T>(ask: () => Promise<T>, seconds = 0): Promise<T> {
    return new Promise((resolve, reject) => {
      const answer = ask();
      const watchdog = setTimeout(() => this.stop(), (seconds + GRACE_SECONDS) * 1000);
      const settle = () => {
        clearTimeout(watchdog);
        this.waiting.delete(fail);
      };
      const fail = (error: Error) => {
        settle();
        reject(error);
      };
      this.waiting.add(fail);
      answer.then(resolve, fail).finally(settle);
    });
  }

  private startTeam(): Team {
    const length = teamSize(navigator.hardwareConcurrency);
    return new Team(Array.from({ length }, (_, place) => memberOn(this.service(place))));
  }

  private service(place: number): Remote<SolverService> {
    const started = this.threads.get(place);
    if (started) return started.service;
    const worker = startWorker();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.threads.get(place)?.worker === worker) this.stop();
    });
    const service = wrap<SolverService>(worker);
    this.threads.set(place, { worker, service });
    return service;
  }
}

function memberOn(service: Remote<SolverService>): Member {
  return {
    search: (assignment, report) => service.search(assignment, proxy(report)),
    offer: (commands) => void service.offer(commands),
    cancel: () => void service.cancel(),
  };
}
