import { buildCastle, type Castle } from './castle.ts';
import { planSiege } from './gunner.ts';
import type { Shot } from './shot.ts';

/** Balls given beyond those that the computer's gunner needs. */
export const SPARE_BALLS = 3;
export const POINTS = { win: 300, ball: 100, percent: 5 };

export interface Siege {
  readonly seed: number;
  readonly castle: Castle;
  /** The castle's pixels before the first shot. */
  readonly size: number;
  /** The share of them that is gone, in whole percent. */
  readonly razed: number;
  readonly balls: number;
  readonly shots: readonly Shot[];
}

/** The balls are counted from a plan that wins, so every seed can be won. */
export function startSiege(seed: number): Siege {
  const castle = buildCastle(seed);
  const balls = planSiege(castle).length + SPARE_BALLS;
  return { seed, castle, size: castle.field.pixels().length, razed: 0, balls, shots: [] };
}

export function afterShot(siege: Siege, shot: Shot): Siege {
  const razed = Math.round(100 * (1 - shot.after.field.pixels().length / siege.size));
  return { ...siege, castle: shot.after, razed, balls: siege.balls - 1, shots: [...siege.shots, shot] };
}

export function outcomeOf({ castle, balls }: Siege): 'won' | 'lost' | null {
  if (castle.kegs.length === 0) return 'won';
  return balls === 0 ? 'lost' : null;
}

export const scoreOf = ({ balls, razed }: Siege) => POINTS.win + POINTS.ball * balls + POINTS.percent * razed;
