import { start } from '@critical-mass/core';
import { deadCells } from '@critical-mass/solver';
import { makeSearcher } from '@critical-mass/solver/searcher';
import { expose } from 'comlink';
import { makeAnalyst } from './analyst.ts';
import { letMessagesIn } from './let-messages-in.ts';
import type { SolverService } from './messages.ts';

const service: SolverService = {
  ...makeSearcher(letMessagesIn),
  ...makeAnalyst(letMessagesIn),
  deadCells: (setup) => deadCells(start(setup).game),
};

expose(service);
