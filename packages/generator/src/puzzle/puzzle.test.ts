import { STANDARD_KINDS } from '@critical-mass/core';
import { ideaOf, lint, makeCompactJson, parOf, single, solutionOf } from '@critical-mass/level';
import { checkNeeds, localOracle, rateRoom, weighPieces, workClock } from '@critical-mass/solver/analysis';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { generate, MAX_SEED } from '../index.ts';
import { rowsOf, withoutPockets } from './layout.ts';

const goOn = () => Promise.resolve();
const oracle = localOracle(goOn, workClock());

// People share seeds. If a digest fails, undo the change: do not update the digest.
describe.each([
  ['easy', 4, [1, 4], '5567fc1025dcfb1c'],
  ['easy', MAX_SEED, [1, 4], '509299940bacf6f1'],
  // One of the few that are rated a point outside their band.
  ['medium', 0, [4, 4], 'b479055db6baa97e'],
  ['medium', 20261229, [5, 6], '5bd0fc944d7a3e48'],
  ['hard', 1, [7, 10], '3b03c9c8ff9f4a35'],
  ['hard', 4, [7, 10], '02d9d0c40bf6cb7e'],
])('the %s puzzle of seed %d', { timeout: 120_000 }, (difficulty, seed, [least, most], digest) => {
  const shares = [];
  let made;
  const room = () =>
    (made ??= generate(seed, difficulty, { style: 'puzzle', onProgress: (share) => shares.push(share) }));

  test('is the same in every release', () => {
    expect(
      createHash('sha256')
        .update(makeCompactJson(single(room())))
        .digest('hex')
        .slice(0, 16),
    ).toBe(digest);
  });

  test('is small and standard, has no warning, and was made with rising progress', () => {
    expect(room().kinds).toEqual(STANDARD_KINDS);
    expect(Math.max(room().rows.length, room().rows[0].length)).toBeLessThan(10);
    expect(lint(room())).toEqual([]);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
    expect([shares[0], shares.at(-1), shares.length > 20]).toEqual([0, 1, true]);
  });

  test('has the par, the idea and the pieces that the solver proves', async () => {
    const setup = room();
    const verdict = await oracle.ask({ setup, seconds: 30 });
    expect(verdict).toMatchObject({ time: parOf(setup), optimal: true });
    const needs = Object.values(await checkNeeds(oracle, { setup, events: ideaOf(setup), seconds: 60 }));
    expect(needs).toEqual(setup.idea.map(() => ({ needed: true })));
    expect(needs.length).toBeGreaterThanOrEqual(difficulty === 'easy' ? 1 : 2);
    const pieces = await weighPieces(oracle, { setup, verdict, seconds: 60 });
    expect(pieces.filter(({ matters }) => matters).length).toBeGreaterThanOrEqual(0.8 * pieces.length);
  });

  test('is rated as its difficulty says', async () => {
    const { difficulty: rating } = await rateRoom(room(), solutionOf(room()), goOn);
    expect(rating).toBeGreaterThanOrEqual(least);
    expect(rating).toBeLessThanOrEqual(most);
  });
});

test('floor that is cut off is walled up, and solid wall is trimmed to a border', () => {
  const rows = ['########', '########', 'D.J#.###', '#..#####', '#@J#####', '########'];
  const layout = { width: 8, glyphs: [...rows.join('')], donuts: 0 };
  expect(rowsOf(withoutPockets(layout))).toEqual(['#####', 'D.J##', '#..##', '#@J##', '#####']);
});

test('an unknown style is refused', () => {
  expect(() => generate(1, 'easy', { style: 'maze' })).toThrow(/puzzle, classic/);
});
