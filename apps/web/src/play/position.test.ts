import { replay, start } from '@critical-mass/core';
import { commandsIn, validate } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { BY_CRATE, guarded } from '../testing/guarded-room.ts';
import { roomAt } from './position.ts';

const level = guarded({ rules: { donuts: 2 }, solution: BY_CRATE, idea: ['pushed@5,4'] });

test.each([
  ['luld', 'DJ.J@...#', { donuts: 2, timeLimit: 592 }, []],
  ['x', 'DJ.J$.@.#', { donuts: 2, timeLimit: 600 }, ['fuses', 'underfoot']],
  ['luldlrrlrr', 'D.....@.#', { donuts: 2, timeLimit: 582 }, ['door']],
])('the position after %s is a valid room', (moves, row, rules, expected) => {
  const { draft, losses } = roomAt(level, replay(start(level).game, commandsIn(moves)));
  expect([draft.rows[3], draft.rules, losses]).toMatchObject([row, rules, expected]);
  expect(validate(draft).errors).toEqual([]);
});
