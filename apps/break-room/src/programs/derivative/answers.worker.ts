import { expose } from 'comlink';
import { answersTo } from './answers.ts';

expose(answersTo);
