import { expose } from 'comlink';
import { answerTo } from './answer.ts';

expose(answerTo);
