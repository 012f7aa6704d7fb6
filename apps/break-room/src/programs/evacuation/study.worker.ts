import { expose } from 'comlink';
import { study } from './study.ts';

expose(study);
