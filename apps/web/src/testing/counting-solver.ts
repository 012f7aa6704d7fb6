import { replay, start } from '@critical-mass/core';
import { deadCells, search } from '@critical-mass/solver';
import { workClock } from '@critical-mass/solver/analysis';
import { makeAnalyst } from '../solver/analyst.ts';

/** Stands in for the worker. Its clock counts its own readings, so a search does the same work on any machine. */
export function countingSolver(readingsPerSecond: number) {
  let latest = 0;
  return {
    async search({ setup, played, budget, wantsAny }, onProgress) {
      const ticket = ++latest;
      await Promise.resolve();
      let readings = 0;
      const running = search(replay(start(setup).game, played), budget, () => readings++ / readingsPerSecond);
      while (ticket === latest) {
        const { done, value } = running.next();
        if (done) return value;
        if (wantsAny && value.best) return value.best;
        onProgress?.(value);
      }
      return null;
    },
    cancel: () => void latest++,
    stop: () => void latest++,
    deadCells: (setup) => Promise.resolve(deadCells(start(setup).game)),
  };
}

/** The same for the worker that studies a room. */
export function countingAnalyst() {
  const analyst = makeAnalyst(() => Promise.resolve(), workClock());
  return { ...analyst, stop: analyst.stopWork };
}
