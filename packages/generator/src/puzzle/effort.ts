import type { Escape } from './escape.ts';
import {
  DRINK,
  eachOf,
  KNOCK_ON,
  OPEN,
  SACRIFICE,
  SHIFT,
  SMASH,
  TURN,
  TURN_SEVERAL,
  VANISH,
  type Tricks,
} from './tricks.ts';

const OF_TRICKS = new Map([
  [TURN, 30],
  [TURN_SEVERAL, 12],
  [OPEN, 25],
  [SMASH, 25],
  [SACRIFICE, 8],
  [VANISH, 20],
  [SHIFT, 6],
  [DRINK, 5],
]);
const OF_KNOCK_ON = -25;
const OF_RUN = 2;
/** By the number of wrong pushes. More of them count as the last. */
const OF_WRONG_PUSHES = [0, 4, 8, 12, 16, 19, 22, 24, 26, 28, 30, 31, 32, 33, 34, 35];
/** One blast is one thought, so all its effects but the least count for a third. */
const BLAST_EFFECTS = TURN | OPEN | SMASH;
const SHARED_BLAST_DIVISOR = 3;

/**
 * How much a player has to think of, given the tricks that are needed and the quickest escape. It follows the
 * analysis's difficulty, but cannot be that: the difficulty may be tuned, and a seed must keep its room.
 */
export function effortOf(needed: Tricks, { shown, firsts, runs, wrongPushes }: Escape): number {
  const weights = (tricks: Tricks) => eachOf(tricks & needed).map((trick) => OF_TRICKS.get(trick) ?? 0);
  const ofBlasts = firsts.flatMap((tricks) =>
    weights(tricks & BLAST_EFFECTS)
      .sort((a, b) => a - b)
      .map((weight, rank) => (rank === 0 ? weight : Math.floor(weight / SHARED_BLAST_DIVISOR))),
  );
  const ofWrongPushes = OF_WRONG_PUSHES[Math.min(wrongPushes, OF_WRONG_PUSHES.length - 1)] ?? 0;
  return [
    ...ofBlasts,
    ...weights(~BLAST_EFFECTS),
    shown & KNOCK_ON ? OF_KNOCK_ON : 0,
    OF_RUN * runs,
    ofWrongPushes,
  ].reduce((a, b) => a + b);
}
