import type { Problem } from '@critical-mass/level';
import { wordProblem } from '../wording.ts';
import * as game from './game.ts';
import { place, problems } from './problems.ts';

export const english = {
  ...game,
  problem: (problem: Problem) => wordProblem(problems, problem),
  place,
};

export { common } from './common.ts';
