import { replay, start } from '@critical-mass/core';
import { readLevel } from '@critical-mass/level';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { room } from '../../../../core/src/testing/rooms.ts';
import oddRules from '../../../cases/odd-rules.json';
import cases from '../../../cases/solver.json';
import { search } from '../../search.ts';
import { bruteForce } from '../../testing/brute-force.ts';
import { anyCrampedGame, anyTinyGame, gameOf } from '../../testing/tiny-rooms.ts';
import { exactSearch } from './exact-search.ts';

const RUNS = Number(process.env.RUNS ?? 150);

/** Without the search for escapes, whose answers could hide an escape that the exact search had wrongly pruned. */
function earliestEscape(game, limit = game.world.rules.timeLimit) {
  let best = Infinity;
  const before = () => Math.min(best, limit + 1);
  for (const commands of exactSearch(game, { before, bytes: Infinity, onCount: () => undefined })) {
    if (!commands) continue;
    const end = replay(game, commands);
    expect(end.status).toBe('escaped');
    best = end.time;
  }
  return best;
}

test('verdicts and best times agree with brute force, with any traits and from any position', () => {
  const counts = { solvable: 0, unsolvable: 0 };
  const property = fc.property(anyTinyGame, (sample) => {
    const game = gameOf(sample);
    fc.pre(game.status === 'playing');
    const truth = bruteForce(game, 6000);
    fc.pre(truth !== null);
    counts[truth < Infinity ? 'solvable' : 'unsolvable']++;

    expect(earliestEscape(game)).toBe(truth);
    // With no time to spare, a bound that is too high anywhere on the way loses the escape.
    if (truth < Infinity) expect(earliestEscape(game, truth)).toBe(truth);

    const running = search(game, { seconds: 1 }, () => 0);
    let last;
    while (!(last = running.next()).done);
    expect(last.value).toMatchObject(
      truth < Infinity ? { verdict: 'solved', time: truth, optimal: true } : { verdict: 'unsolvable' },
    );
  });
  fc.assert(property, { numRuns: RUNS });
  expect(Math.min(counts.solvable, counts.unsolvable)).toBeGreaterThan(RUNS / 5);
}, 600_000);

test.each(cases.filter(({ set }) => set === 'small'))(
  '$level.title has its known answer',
  ({ level, known }) => {
    expect(earliestEscape(start(readLevel(level).level).game)).toBe(known.time ?? Infinity);
  },
);

test('no escape is lost where a donut can go off in the middle of a step', () => {
  let escapes = 0;
  const property = fc.property(anyCrampedGame, (sample) => {
    const game = gameOf(sample);
    const truth = bruteForce(game, 1500);
    if (truth === null) return;
    if (truth < Infinity) escapes++;
    expect(earliestEscape(game)).toBe(truth);
  });
  fc.assert(property, { numRuns: RUNS * 3 });
  expect(escapes).toBeGreaterThan(RUNS / 2);
});

test('rooms with odd rules have their known answers', () => {
  const times = oddRules.map(({ level }) => earliestEscape(start(readLevel(level).level).game));
  const isWrong = ({ known }, index) =>
    known.optimal === false ? times[index] > known.time : times[index] !== (known.time ?? Infinity);
  expect(oddRules.filter(isWrong)).toEqual([]);
});

test.each([
  [
    'a turned piece goes off long before the mass that is already burning',
    room(
      '##########|D.JS@....#|#........#|#.......S#|#......SS#|##########',
      { timeLimit: 15, donuts: 1 },
      {
        jupiter: { seconds: 20, fuse: 2, annihilates: null },
        saturn: { seconds: 20, fuse: 20 },
        donut: { fuse: 6 },
      },
    ),
  ],
  [
    'two pieces are turned out of a burning mass, and outlast its blast',
    room(
      '#########|#..=S@..#|D..=S.S.#|#..=#####|#########',
      { timeLimit: 70, donuts: 1 },
      { jupiter: { durability: 3 }, donut: { fuse: 10 } },
    ),
  ],
])('finds the best escape when %s', (_name, setup) => {
  const { game } = start(setup);
  const truth = bruteForce(game, 200_000);
  expect(truth).toBeGreaterThan(0);
  expect(truth).toBeLessThan(Infinity);
  expect(earliestEscape(game)).toBe(truth);
});
