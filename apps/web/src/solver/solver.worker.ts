import { start } from '@critical-mass/core';
import { deadCells } from '@critical-mass/solver';
import { makeSearcher } from '@critical-mass/solver/searcher';
import { generate } from '@critical-mass/generator';
import { expose } from 'comlink';
import { makeAnalyst } from './analyst.ts';
import type { SolverService } from './messages.ts';

// A timer would be slowed to 4 ms, and far more in a hidden tab.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port1.onmessage = () => waiting.shift()?.();
function letMessagesIn(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

const service: SolverService = {
  ...makeSearcher(letMessagesIn),
  ...makeAnalyst(letMessagesIn),
  deadCells: (setup) => deadCells(start(setup).game),
  generate,
};

expose(service);
