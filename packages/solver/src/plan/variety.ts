import { mix } from './board.ts';
import type { Scene } from './scenes.ts';

export interface Candidate {
  readonly scene: Scene;
  readonly homer: number;
  readonly escapeTime: number;
  rank: number;
}

/** Seconds that a donut in hand is worth. */
const DONUT = 1;
/** Seconds added for each e-fold of better candidates that are alike in one respect. */
const SAME_PLACES = 6;
const SAME_PIECES = 4;
const SAME_OBSTACLES = 1.5;
const SAME_SCENE = 1;
const MASK = (1 << 13) - 1;
const crowds = new Uint16Array(MASK + 1);

/** The most promising candidates. Left to the estimate alone, they would all be variants of one idea. */
export function mostVaried<T extends Candidate>(candidates: T[], count: number): T[] {
  if (candidates.length <= count) return candidates;
  crowds.fill(0);
  for (const one of candidates) one.rank = one.escapeTime - DONUT * one.scene.donuts;
  for (const one of candidates.sort(byRank)) {
    const { hash, piecesHash, outlook } = one.scene;
    one.rank +=
      SAME_PLACES * crowding(mix(piecesHash ^ outlook.stage, one.homer)) +
      SAME_PIECES * crowding(piecesHash) +
      SAME_OBSTACLES * crowding(mix(outlook.obstacles, outlook.stage)) +
      SAME_SCENE * crowding(hash);
  }
  return candidates.sort(byRank).slice(0, count);
}

function byRank(a: Candidate, b: Candidate): number {
  return a.rank - b.rank;
}

/** Counts one more in a crowd. */
function crowding(key: number): number {
  return Math.log((crowds[key & MASK] = (crowds[key & MASK] ?? 0) + 1));
}
