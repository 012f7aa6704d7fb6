import { readLevel } from '@critical-mass/level';
import { localOracle, workClock } from '../analysis/oracle.ts';

export const roomOf = (drawing, fields = {}) =>
  readLevel({ rows: drawing.split('|'), rules: { donuts: 0 }, ...fields }).level;

/** The crate stands where Homer must be to push the Jupiter straight, but he can also take it round the crate. */
export const GUARDED = '#########|#.......#|#.......#|DJ.J$.@.#|#.......#|#.......#|#########';
export const BY_CRATE = 'luldlrrlrr6l';
export const ROUND_THE_CRATE = 'lulldurrdd3lrl3ulddl';

export const goOn = () => Promise.resolve();
export const countingOracle = () => localOracle(goOn, workClock());
