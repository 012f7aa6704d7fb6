import { Team, teamSize, type Member } from '@critical-mass/solver/team';
import { proxy, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/** Well above what a search keeps. With no limit, V8 lets garbage grow to four times that before collecting it. */
const HEAP = { maxOldGenerationSizeMb: 256 };

/** A team that serves any number of questions, and keeps the process alive until it is stopped. */
export interface Solver {
  readonly team: Team;
  readonly stop: () => void;
}

/** Starts a thread for each member of the team. `script` is worker.ts, bundled. */
export function startThreads(script: URL): Solver {
  const workers = Array.from(
    { length: teamSize(availableParallelism()) },
    () => new Worker(script, { resourceLimits: HEAP }),
  );
  return {
    team: new Team(workers.map(memberOn)),
    stop: () => workers.forEach((worker) => void worker.terminate()),
  };
}

function memberOn(worker: Worker): Member {
  const remote = wrap<Member>(nodeEndpoint(worker));
  // A call to a thread that has died is never answered.
  const crash = once(worker, 'error').then(([error]) => Promise.reject(error as Error));
  crash.catch(() => undefined);
  return {
    search: (assignment, report) => Promise.race([remote.search(assignment, proxy(report)), crash]),
    offer: (commands) => void remote.offer(commands),
    cancel: () => void remote.cancel(),
  };
}
