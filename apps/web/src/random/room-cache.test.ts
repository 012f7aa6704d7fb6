import { contentKey, readLevel } from '@critical-mass/level';
import { afterEach, expect, test, vi } from 'vitest';
import { writeGame } from '../play/game-records.ts';
import { cachedRoom, cacheRoom } from './room-cache.ts';

const rows = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
const room = (seed) => readLevel({ rows, rules: { timeLimit: 100 + seed } }).level;
const recipe = (seed, style = 'puzzle') => ({ seed, difficulty: 'easy', style });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('the oldest rooms make way, unless they have a game in progress', () => {
  writeGame(contentKey(room(0)), { version: 1, steps: 'u', position: 1, isHinted: false, updatedAt: 0 });
  for (let seed = 0; seed < 70; seed++) {
    vi.setSystemTime(seed);
    cacheRoom(recipe(seed), room(seed));
  }
  expect([0, 1, 69].map((seed) => cachedRoom(recipe(seed)))).toEqual([room(0), null, room(69)]);
  expect(cachedRoom(recipe(69, 'classic'))).toBeNull();
});

test('without storage, a room is kept in the tab', () => {
  vi.stubGlobal('localStorage', undefined);
  cacheRoom(recipe(80), room(80));
  expect(cachedRoom(recipe(80))).toEqual(room(80));
});
