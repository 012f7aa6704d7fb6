import type { Clock } from '@critical-mass/solver';
import { localOracle } from '@critical-mass/solver/analysis';
import { JOBS } from './jobs.ts';
import type { Analyst } from './messages.ts';

/** A search asks to pause far more often than messages need it to. */
const MS_BETWEEN_PAUSES = 10;

class Replaced extends Error {}

/** Does one job at a time on the calling thread. */
export function makeAnalyst(letMessagesIn: () => Promise<unknown>, clock?: Clock): Analyst {
  let latest = 0;
  return {
    async work(name, question, report) {
      const ticket = ++latest;
      let pausedAt = -Infinity;
      const pause = async () => {
        if (performance.now() - pausedAt > MS_BETWEEN_PAUSES) {
          await letMessagesIn();
          pausedAt = performance.now();
        }
        if (ticket !== latest) throw new Replaced();
      };
      try {
        await pause();
        return { result: await JOBS[name](localOracle(pause, clock), question, report) };
      } catch (error) {
        if (error instanceof Replaced) return null;
        throw error;
      }
    },
    stopWork() {
      latest++;
    },
  };
}
