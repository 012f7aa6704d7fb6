import type { GameWords } from '../index.ts';
import { wordProblem } from '../wording.ts';
import * as game from './game.ts';
import { place, problems } from './problems.ts';

export const polish: GameWords = { ...game, problem: (problem) => wordProblem(problems, problem), place };

export { common } from './common.ts';
