import { expose } from 'comlink';
import { deal } from './deal.ts';

expose(deal);
