import { replay, start, type Command, type Setup } from '@critical-mass/core';
import type { Question } from '../problem.ts';
import { realClock, search, type Clock } from '../search.ts';
import type { Verdict } from '../verdict.ts';

export interface Inquiry extends Omit<Question, 'rival'> {
  readonly setup: Setup;
  /** The moves that lead to the position to search from. */
  readonly played?: readonly Command[];
  /** Any escape will do, so the search stops at the first. */
  readonly wantsAny?: boolean;
}

/** Lets other work in. It rejects to stop an analysis. */
export type Pause = () => Promise<unknown>;

/** Whoever answers an analysis's many questions, and keeps its time. */
export interface Oracle {
  readonly ask: (inquiry: Inquiry) => Promise<Verdict>;
  readonly now: Clock;
  readonly pause: Pause;
}

/** An analysis runs beside the search for the verdict, which has the larger tables. */
const MEGABYTES = 64;

/** Searches on the calling thread. */
export function localOracle(pause: Pause, clock = realClock): Oracle {
  return {
    now: clock,
    pause,
    async ask({ setup, played = [], wantsAny, ...question }) {
      const turns = search(replay(start(setup).game, played), { megabytes: MEGABYTES, ...question }, clock);
      for (;;) {
        await pause();
        const { done, value } = turns.next();
        if (done) return value;
        if (wantsAny && value.best) return value.best;
      }
    },
  };
}

/** About how often a search reads its clock on a laptop. */
const READINGS_A_SECOND = 4000;

/** A clock that counts its own readings, so that a search does the same work on any machine. */
export function workClock(): Clock {
  let readings = 0;
  return () => readings++ / READINGS_A_SECOND;
}

/** Gives a function that tells how much is left of these seconds. */
export function countdown({ now }: Pick<Oracle, 'now'>, seconds: number): () => number {
  const end = now() + seconds;
  return () => Math.max(0, end - now());
}
