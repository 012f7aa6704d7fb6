import { replay, start, type Command } from '@critical-mass/core';
import { search } from '../search.ts';
import type { Member } from './member.ts';
import { isWorthReporting, NO_PROGRESS } from './progress.ts';

/** A member that searches on the calling thread. `letMessagesIn` is awaited between the search's turns. */
export function makeSearcher(letMessagesIn: () => Promise<unknown>): Member {
  let running: { rival?: readonly Command[] } | undefined;
  return {
    async search({ setup, played, budget }, report) {
      const own: typeof running = (running = {});
      // If the other member answers quickly, questions queue up here, and only the last is worth starting.
      await letMessagesIn();
      if (running !== own) return null;
      const turns = search(replay(start(setup).game, played), { ...budget, rival: () => own.rival });
      let [progress, reported] = [NO_PROGRESS, NO_PROGRESS];
      report(progress);
      while (running === own) {
        const { done, value } = turns.next();
        if (done) return { verdict: value, progress };
        progress = value;
        if (isWorthReporting(progress, reported)) report((reported = progress));
        await letMessagesIn();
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
