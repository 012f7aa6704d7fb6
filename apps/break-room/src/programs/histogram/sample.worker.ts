import { expose } from 'comlink';
import { answerTo } from './sample.ts';

expose(answerTo);
