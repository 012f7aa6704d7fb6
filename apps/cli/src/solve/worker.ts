import { makeSearcher } from '@critical-mass/solver/searcher';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';

if (parentPort) expose(makeSearcher(setImmediate), nodeEndpoint(parentPort));
