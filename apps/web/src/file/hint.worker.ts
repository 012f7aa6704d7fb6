import { makeSearcher } from '@critical-mass/solver/searcher';
import { expose } from 'comlink';
import { letMessagesIn } from '../solver/let-messages-in.ts';

expose(makeSearcher(letMessagesIn));
