import { replay, start, type Command } from '@critical-mass/core';
import { isSmall, search } from '../search.ts';
import type { Member } from './member.ts';
import { isWorthReporting, NO_PROGRESS } from './progress.ts';

/**
 * Two new threads that compile the same code at once each take nearly twice as long over it. So in a large room the
 * one for proofs makes only its opening checks, and then rests until there is an escape, for this long at most.
 */
const HEAD_START_MS = 400;
const REST_MS = 10;

const rest = () => new Promise((resolve) => setTimeout(resolve, REST_MS));

/** A member that searches on the calling thread. `letMessagesIn` is awaited between the search's turns. */
export function makeSearcher(letMessagesIn: () => Promise<unknown>): Member {
  let running: { rival?: readonly Command[] } | undefined;
  let warmAt: number | undefined;
  return {
    async search({ setup, played, budget }, report) {
      const own: typeof running = (running = {});
      // If the other member answers quickly, questions queue up here, and only the last is worth starting.
      await letMessagesIn();
      if (running !== own) return null;
      const game = replay(start(setup).game, played);
      const turns = search(game, { ...budget, rival: () => own.rival });
      warmAt ??= performance.now() + HEAD_START_MS;
      const restsUntil = budget.role === 'proofs' && !isSmall(game) ? warmAt : 0;
      let [progress, reported] = [NO_PROGRESS, NO_PROGRESS];
      report(progress);
      while (running === own) {
        const { done, value } = turns.next();
        if (done) return { verdict: value, progress };
        progress = value;
        if (isWorthReporting(progress, reported)) report((reported = progress));
        await letMessagesIn();
        while (running === own && !own.rival && performance.now() < restsUntil) await rest();
      }
      return null;
    },
    offer(commands) {
      if (running) running.rival = commands;
    },
    cancel() {
      running = undefined;
    },
  };
}
