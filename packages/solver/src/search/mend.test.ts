import { replay, start } from '@critical-mass/core';
import { parseMoves, readLevel } from '@critical-mass/level';
import { describe, expect, test } from 'vitest';
import { commands, room } from '../../../core/src/testing/rooms.ts';
import staged from '../../cases/staged.json';
import { guideFromKeys, guideOf } from '../guide.ts';
import { verified } from '../problem.ts';
import { findEscapes } from './escapes.ts';

const hall = (above, middle, below = '#........#') =>
  start(room(['##########', above, middle, below, '#........#', '##########'].join('|'))).game;
const EMPTY = '#........#';
const ROOM = hall(EMPTY, 'DJ..S.@..#');
/** Turns the Saturn, waits, pushes it to the Jupiter and shelters. */
const TURNING = 'lxr' + 'rl'.repeat(10);
const SOLUTION = commands(TURNING + 'lll' + 'rrrrl' + 'llllll');
const guide = guideOf(ROOM, SOLUTION);

/** What the guide alone gives: no round of the search has done any work yet. */
function follow(game, followed = guide) {
  let [breaks, hasSearched] = [undefined, false];
  const task = {
    ...{ guide: followed, best: () => null, seed: 0, bytes: 2 ** 26 },
    onBreak: (at) => (breaks = at),
    onWork: () => (hasSearched = true),
  };
  for (const found of findEscapes(game, task)) {
    if (breaks || hasSearched) return { breaks };
    if (found) return { escape: verified(game, found) };
  }
}

test('a guide holds a solution’s deeds and blasts, and none of its footsteps', () => {
  expect(replay(ROOM, SOLUTION).status).toBe('escaped');
  expect(guide.deeds.map(({ from, command, kind, step }) => [from.x, from.y, command, kind, step])).toEqual([
    [6, 3, 'drop', null, 2],
    [6, 3, 'left', 'jupiter', 25],
    [5, 3, 'left', 'jupiter', 26],
  ]);
  expect(guide.blasts.map(({ x }) => x).sort()).toEqual([2, 3]);
  expect(guide.end.cell).toEqual({ x: 1, y: 3 });
});

describe.each([
  ['Homer starts a cell further off', hall(EMPTY, 'DJ..S..@.#')],
  ['Homer starts in another row', hall('#.....@..#', 'DJ..S....#')],
  ['a wall stands where he sheltered', hall(EMPTY, 'DJ..S.@#.#')],
])('when %s', (_name, edited) => {
  test('the keys fail, and the guide is mended', () => {
    expect(verified(edited, SOLUTION)).toBeNull();
    expect(follow(edited).escape.verdict).toBe('solved');
  });

  test('the deeds are recovered from the keys alone', () => {
    expect(guideFromKeys(edited, SOLUTION).deeds).toEqual(guide.deeds);
  });
});

test.each([
  ['before the drop', 'ddr'],
  ['under the burning fuse', 'lxrddr'],
  ['between two pushes', TURNING + 'llu'],
])('a guide is rejoined after wrong steps %s', (_name, played) => {
  expect(follow(replay(ROOM, commands(played))).escape.verdict).toBe('solved');
});

test.each([
  ['is still under him', 'x'],
  ['is some steps behind', 'dxrrd'],
])('the only donut is taken back when it was dropped by mistake and %s', (_name, played) => {
  expect(follow(replay({ ...ROOM, donuts: 1 }, commands(played))).escape.verdict).toBe('solved');
});

test('a long guide is rejoined near its start, though many of its later deeds are within reach', () => {
  const { level, known } = staged[11];
  const first = start(readLevel(level).level).game;
  const solution = parseMoves(known.moves).commands;
  const astray = replay(first, [...solution.slice(0, 80), ...commands('dudd')]);
  expect(follow(astray, guideOf(first, solution)).escape.verdict).toBe('solved');
});

test('a guide that cannot be mended says at which step and cell it breaks', () => {
  expect(follow(hall(EMPTY, 'DJ#.S.@..#'))).toEqual({ breaks: { step: 26, cell: { x: 5, y: 3 } } });
});
