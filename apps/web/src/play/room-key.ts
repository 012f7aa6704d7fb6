import { contentKey, type Level } from '@critical-mass/level';

const keys = new WeakMap<Level, string>();

/** A room's `contentKey`. Working out a thousand is felt, and a pack's list is shown again after every room. */
export function keyOf(level: Level): string {
  const key = keys.get(level) ?? contentKey(level);
  keys.set(level, key);
  return key;
}
