import { makeKind, replay, STANDARD_KINDS, STANDARD_RULES, start } from '@critical-mass/core';
import { readLevel } from '@critical-mass/level';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyCommands, anySetup, commands, room } from '../../../core/src/testing/rooms.ts';
import cases from '../../cases/solver.json';
import staged from '../../cases/staged.json';
import tricks from '../../cases/tricks.json';
import { verified } from '../problem.ts';
import { findEscapes } from './escapes.ts';

/** The times of the first `wanted` escapes within `yields`, each checked against the core and the bound. */
function escapes(game, { yields = 1500, wanted = 1, bound = Infinity } = {}) {
  const times = [];
  let [left, best] = [yields, bound <= game.world.rules.timeLimit ? { commands: [], time: bound } : null];
  if (game.status !== 'playing') return times;
  for (const found of findEscapes(game, { best: () => best, seed: 0, bytes: 2 ** 26 })) {
    if (found) {
      best = verified(game, found);
      expect(best.commands).toEqual(found);
      expect(best.time).toBeLessThan(times.at(-1) ?? bound);
      times.push(best.time);
    }
    if (times.length === wanted || --left === 0) break;
  }
  return times;
}

const gameOf = ({ rows, rules }) =>
  start({ rows, rules: { ...STANDARD_RULES, ...rules }, kinds: STANDARD_KINDS }).game;
const withKind = (setup, traits) => ({
  ...setup,
  kinds: [...setup.kinds, makeKind({ id: 'pluto', glyph: 'P', touch: 'push', ...traits })],
});
const hall = (middle) =>
  [
    '#'.repeat(12),
    '#..........#',
    '#..........#',
    middle,
    '#..........#',
    '#..........#',
    '#'.repeat(12),
  ].join('|');
const PAIR = hall('D.J..J@....#');
const FULL = cases.filter(({ set }) => set === 'full').map(({ level }) => level);

describe('full rooms', () => {
  test.each(FULL)(
    '$title is solved',
    (level) => {
      expect(escapes(gameOf(level))).toHaveLength(1);
    },
    30_000,
  );

  test('the answer improves, in the same way on every run', () => {
    const times = escapes(gameOf(FULL[0]), { wanted: 2 });
    expect(times).toHaveLength(2);
    expect(escapes(gameOf(FULL[0]), { wanted: 2 })).toEqual(times);
  }, 30_000);
});

describe('rooms of several stages', () => {
  // The benchmark runs them all.
  const sample = staged.filter((_, index) => index % 4 === 0);
  // The one left out is beyond the search: see the limits in docs/solver.md.
  const withTricks = tricks.filter(({ level }) => level.title !== 'Hot Potato');

  test.each([...sample, ...withTricks].map(({ level }) => readLevel(level).level))(
    '$title is solved',
    (level) => {
      expect(escapes(start(level).game, { yields: 20_000 })).toHaveLength(1);
    },
    60_000,
  );
});

test.each([
  ['a fuse is burning', room(PAIR), 'll'],
  ['Homer stands on a dropped donut', room(PAIR), 'x'],
  ['the door is already open', room(PAIR), 'llrrrrr'],
  ['a piece has been pushed the wrong way', room(PAIR), 'uld'],
  ['a Saturn needs turning', room(hall('D.J...S.@..#')), ''],
  ['the donut must be fetched', room(hall('D.J...S.@.O#'), { donuts: 0 }), ''],
  ['three Saturns and no donut', room(hall('D.S.S..S@..#'), { donuts: 0 }), ''],
  ['two touching Saturns', room('########|#SS....#|D......#|#....@.#|#......#|########'), ''],
  [
    'a beer and a crate are in the way',
    room('##########|####.....#|DJ.B.$.J.#|####....@#|####.....#|##########'),
    '',
  ],
  [
    'a wall must be blasted first',
    room('##############|#....=.......#|DJ.J.=J.J...@#|#....=.......#|##############'),
    '',
  ],
  ['a donut breaks the door', room(hall('D.......@..#'), {}, { door: { durability: 1 } }), ''],
  ['a kind annihilates the door', withKind(room(hall('D....P..@..#')), { annihilates: 'door' }), ''],
  [
    'a bomb must be set off',
    withKind(room(hall('D....P..@..#')), { strength: 2, fuse: 5, chains: true }),
    '',
  ],
  [
    'a lit piece must be pushed again',
    room(
      '#########|####J####|D....J@.#|#########|#########',
      { homerDurability: 9 },
      { jupiter: { fuse: 12 } },
    ),
    '',
  ],
  ['steps are slow', room(PAIR, { stepTime: 2 }, { jupiter: { fuse: 9 } }), ''],
  ['only the far door can be opened', room(hall('D@....J..J.D'), { timeLimit: 30 }), ''],
])('finds a way out when %s', (_name, setup, played) => {
  const game = replay(start(setup).game, commands(played));
  expect(game.status).toBe('playing');
  expect(escapes(game)).toHaveLength(1);
});

test('crosses the largest room', () => {
  const floor = `#${'.'.repeat(62)}#`;
  const rows = ['#'.repeat(64), ...Array(62).fill(floor), '#'.repeat(64)]
    .with(9, `D${floor.slice(1)}`)
    .with(30, '#....J'.padEnd(40, '.') + 'S'.padEnd(23, '.') + '#')
    .with(60, '#@'.padEnd(63, '.') + '#');
  expect(escapes(gameOf({ rows, rules: { timeLimit: 2000 } }))).toHaveLength(1);
}, 30_000);

test('a mass that is already burning, out of everything’s way, adds little to the work', () => {
  const workFor = (corner) => {
    const floor = `#${'.'.repeat(18)}#`;
    const rows = ['#'.repeat(20), ...Array(18).fill(floor), '#'.repeat(20)]
      .with(4, 'D...J....J.....@...#')
      .with(6, '#...J....S....J....#')
      .with(18, `#${corner.padStart(18, '.')}#`);
    let nodes = 0;
    const task = { best: () => null, seed: 0, bytes: 2 ** 26, onWork: (more) => (nodes += more) };
    for (const found of findEscapes(gameOf({ rows }), task)) if (found) return nodes;
  };
  expect(workFor('JJ')).toBeLessThan(2 * workFor(''));
});

test('offers nothing that fails to beat the bound', () => {
  const { game } = start(room(PAIR));
  expect(escapes(game, { bound: 15, yields: 30 })).toEqual([]);
});

test('whatever it yields is an escape under the bound, with any traits and from any position', () => {
  let solved = 0;
  const bounds = fc.oneof(fc.constant(Infinity), fc.integer({ min: 1, max: 100 }));
  fc.assert(
    fc.property(anySetup(), anyCommands, bounds, (setup, played, bound) => {
      const game = replay(start(setup).game, played.slice(0, 5));
      if (escapes(game, { yields: 40, wanted: 3, bound }).length > 0) solved++;
    }),
    { seed: 1, numRuns: 120 },
  );
  expect(solved).toBeGreaterThan(5);
}, 60_000);
