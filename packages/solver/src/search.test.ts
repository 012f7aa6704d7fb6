import { replay, start } from '@critical-mass/core';
import { describe, expect, test } from 'vitest';
import { commands, room } from '../../core/src/testing/rooms.ts';
import { deadCells, search, solve } from './index.ts';

const gameOf = (...setup) => start(room(...setup)).game;
const EASY = '########|#......#|D.J.J@.#|#......#|########';
const AMPLE = { seconds: 600 };

/** A clock that moves on each time it is read. */
function ticking(seconds) {
  let now = 0;
  return () => (now += seconds);
}

function finish(running) {
  const reports = [];
  for (;;) {
    const { done, value } = running.next();
    if (done) return { verdict: value, reports };
    reports.push(value);
  }
}

function hall(side) {
  const row = (y) =>
    `${y === 9 ? 'D' : '#'}${(y % 9 === 0 ? 'J....' : y === 4 ? '@' : '').padStart(side - 2, '.')}#`;
  const wall = '#'.repeat(side);
  return [wall, ...Array.from({ length: side - 2 }, (_, y) => row(y + 1)), wall].join('|');
}

describe('an escape', () => {
  test('is reported as progress, then proved the best', () => {
    const game = gameOf(EASY);
    const { verdict, reports } = finish(search(game, AMPLE, ticking(0.001)));
    expect(verdict).toMatchObject({ verdict: 'solved', time: 17, optimal: true });
    expect(replay(game, verdict.commands)).toMatchObject({ status: 'escaped', time: 17 });
    expect(reports.at(-1).best.time).toBe(17);
  });

  test('is found from the middle of a game, with fuses burning', () => {
    expect(solve(replay(gameOf(EASY), commands('lr')), AMPLE)).toMatchObject({ time: 17, optimal: true });
  });

  test('may end at the time limit exactly', () => {
    expect(solve(gameOf(EASY, { timeLimit: 17 }), AMPLE).time).toBe(17);
    expect(solve(gameOf(EASY, { timeLimit: 16 }), AMPLE).verdict).toBe('unsolvable');
  });

  test('that is already known is the answer until a better one is found, unless it fails', () => {
    const known = commands('udlrrududllllll');
    expect(solve(gameOf(EASY), { seconds: 0, known })).toMatchObject({ time: 19, optimal: false });
    expect(solve(gameOf(EASY), { ...AMPLE, known })).toMatchObject({ time: 17, optimal: true });
    expect(solve(gameOf(EASY), { seconds: 0, known: commands('lll') })).toEqual({ verdict: 'unknown' });
  });

  test('that is already made needs no commands', () => {
    const game = replay(gameOf(EASY), commands('lrrududllllll'));
    expect(solve(game, AMPLE)).toEqual({ verdict: 'solved', commands: [], time: 17, optimal: true });
  });
});

test.each([
  ['game-over', replay(gameOf(EASY, { timeLimit: 1 }), ['up'])],
  ['no-breaker', gameOf('#######|#.....#|D.J..@#|#.....#|#######')],
  ['out-of-reach', gameOf('#######|#....J#|D..@..#|#....J#|#######')],
  ['no-critical-mass', gameOf('#######|#....J#|D.J@..#|#.....#|#######')],
  ['walled-in', gameOf('########|#....#.#|D.J.J#@#|#....#.#|########')],
  ['too-slow', gameOf(EASY, { timeLimit: 5 })],
  // Both shelters are an even number of steps away, and Homer cannot wait.
  ['exhausted', gameOf('#######|#.....#|D.J.J@#|#.....#|#######', { donuts: 0, timeLimit: 16 })],
])('a lost room can be explained as %s', (code, game) => {
  expect(solve(game, AMPLE)).toMatchObject({ verdict: 'unsolvable', reason: { code } });
});

test('the search ends with its budget, and claims no proof', () => {
  const { verdict, reports } = finish(
    search(gameOf(hall(64), { timeLimit: 5000 }), { seconds: 1 }, ticking(0.005)),
  );
  expect(verdict.verdict === 'unknown' || verdict.optimal === false).toBe(true);
  expect(reports.length).toBeGreaterThan(10);
  expect(reports.at(-1).seconds).toBeLessThan(1.05);
});

test('a full table is no proof, and stops growing', () => {
  const { verdict, reports } = finish(search(gameOf(hall(24)), { seconds: 1, megabytes: 0 }, ticking(0.002)));
  expect(verdict.verdict === 'unknown' || verdict.optimal === false).toBe(true);
  expect(reports.at(-1).positions).toBeLessThan(2000);
});

test('dead cells are those along the walls that lead nowhere near the door', () => {
  const dead = deadCells(gameOf('######|#....#|#....#|D..@.#|#....#|######'));
  expect(dead.map(({ x, y }) => `${x},${y}`).join(' ')).toBe('2,2 3,2 4,2 5,2 5,3 5,4 5,5');
});

test('a wall that can be broken makes no cell dead, and one that cannot does', () => {
  const beyond = (wall) =>
    deadCells(gameOf(`########|#..${wall}...#|D..${wall}..@#|#..${wall}...#|########`)).filter(
      ({ x, y }) => x > 4 && y === 3,
    );
  expect(beyond('=')).toEqual([{ x: 7, y: 3 }]);
  expect(beyond('#')).toHaveLength(3);
});

test('an answer drops no donut that does nothing', () => {
  const { commands: found } = solve(gameOf('#######|#.....#|DJ.J@.#|#.....#|#######'), AMPLE);
  expect(found).not.toContain('drop');
});
