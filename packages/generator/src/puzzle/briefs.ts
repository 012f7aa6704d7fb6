import type { Difficulty } from '../difficulty.ts';
import {
  DRINK,
  DROP,
  OPEN,
  SHIFT,
  SMASH,
  TRIPLE,
  TURN,
  TURN_SEVERAL,
  VANISH,
  type Tricks,
} from './tricks.ts';

/** What one seed's room is to be about. */
export interface Brief {
  readonly tricks: Tricks;
  /** The glyphs that the search starts from, and may add more of. */
  readonly stock: string;
}

export interface Grade {
  readonly briefs: readonly Brief[];
  /** How many of the `DISCOVERIES` every escape must need, at the least. */
  readonly discoveries: number;
  /** The least and the most that a player has to think of; see `effortOf`. */
  readonly effort: readonly [number, number];
  /** The fewest and the most runs of pushes in the quickest escape. */
  readonly runs: readonly [number, number];
  /** In nodes of the judge. */
  readonly work: number;
}

const brief = (stock: string, tricks: Tricks): Brief => ({ stock, tricks });

export const GRADES: Record<Difficulty, Grade> = {
  easy: {
    briefs: [
      brief('JJ$', SHIFT),
      brief('SSS', TRIPLE),
      brief('SSS$', TRIPLE | SHIFT),
      brief('JJB$', DRINK | SHIFT),
      brief('JJJS', VANISH),
      brief('JJ=', OPEN),
      brief('JJ$O', DROP | SMASH),
    ],
    discoveries: 0,
    effort: [30, 46],
    runs: [3, 5],
    work: 4_000_000,
  },
  medium: {
    briefs: [
      brief('JJS=', TURN | OPEN),
      brief('JJSS', TURN | VANISH),
      brief('JJS$', TURN | SMASH),
      brief('JJ$=', OPEN | SMASH),
      brief('JJJS=', OPEN | VANISH),
      brief('JJJS$', SMASH | VANISH),
      brief('JSSS=', TRIPLE | TURN | OPEN),
      brief('JSSS$', TRIPLE | VANISH | SMASH),
      brief('JS$O', DROP | TURN | SMASH),
      brief('JSO', DROP | TURN | VANISH),
      brief('JS=O', DROP | TURN | OPEN),
      brief('JJ$=O', DROP | SMASH | OPEN),
      brief('JJS$O', DROP | SMASH | VANISH),
    ],
    discoveries: 2,
    effort: [79, 92],
    runs: [4, 8],
    work: 10_000_000,
  },
  hard: {
    briefs: [
      brief('JJSS$=', TURN | OPEN | SMASH),
      brief('JJSS$=', TURN | OPEN | VANISH),
      brief('JJSS$=', TURN | VANISH | SMASH),
      brief('JJJS$=', OPEN | VANISH | SMASH),
      brief('JSSS$=', TRIPLE | TURN | OPEN),
      brief('JS$=O', DROP | TURN | OPEN | SMASH),
      brief('SS$=O', DROP | TURN | TURN_SEVERAL),
      brief('JSS$=O', DROP | TURN | VANISH),
    ],
    discoveries: 3,
    effort: [136, 200],
    runs: [6, 14],
    work: 16_000_000,
  },
};
