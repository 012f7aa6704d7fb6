import { replay, start } from '@critical-mass/core';
import { deadCells, search } from '@critical-mass/solver';
import { generate } from '@critical-mass/generator';
import { expose } from 'comlink';
import type { SolverService } from './messages.ts';

const REPORT_EVERY_SECONDS = 0.25;

let latest = 0;

// A timer would be slowed to 4 ms, and far more in a hidden tab.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();
function letMessagesIn(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

const service: SolverService = {
  async search({ setup, played, budget, wantsAny }, onProgress) {
    const ticket = ++latest;
    const steps = search(replay(start(setup).game, played), budget);
    let reported = { seconds: 0, time: Infinity };
    while (ticket === latest) {
      const next = steps.next();
      if (next.done) return next.value;
      const { best, seconds } = next.value;
      if (best && wantsAny) return best;
      const time = best?.time ?? Infinity;
      if (time < reported.time || seconds > reported.seconds + REPORT_EVERY_SECONDS) {
        reported = { seconds, time };
        onProgress(next.value);
      }
      await letMessagesIn();
    }
    return null;
  },
  cancel() {
    latest++;
  },
  deadCells: (setup) => deadCells(start(setup).game),
  generate,
};

expose(service);
