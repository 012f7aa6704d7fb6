import { replay, start } from '@critical-mass/core';
import { commandsIn, readLevel } from '@critical-mass/level';

/** The crate stands where Homer must be to push the Jupiter straight, but he can also take it round the crate. */
export const GUARDED = [
  '#########',
  '#.......#',
  '#.......#',
  'DJ.J$.@.#',
  '#.......#',
  '#.......#',
  '#########',
];
export const BY_CRATE = 'luldlrrlrr6l';
export const ROUND_THE_CRATE = 'lulldurrdd3lrl3ulddl';

export const guarded = (fields = {}) => readLevel({ rows: GUARDED, rules: { donuts: 0 }, ...fields }).level;

export function escapeBy(level, moves) {
  const commands = commandsIn(moves);
  const { status, time } = replay(start(level).game, commands);
  if (status !== 'escaped') throw new Error(`${moves} ends as ${status}`);
  return { commands, time };
}
