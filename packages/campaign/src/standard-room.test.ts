import { STANDARD_KINDS, STANDARD_RULES } from '@critical-mass/core';
import { lint, playSolution } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { standardRoom } from './index.ts';

const room = standardRoom();

test('the standard room is 20 × 20, with its door at (1,10) and the standard rules', () => {
  expect([room.rows.length, room.rows[0].length, room.rows[9][0]]).toEqual([20, 20, 'D']);
  expect([room.rules, room.kinds]).toEqual([STANDARD_RULES, STANDARD_KINDS]);
});

test('it holds every kind of item', () => {
  expect(STANDARD_KINDS.filter((kind) => !room.rows.join('').includes(kind.glyph))).toEqual([]);
});

test('its solution escapes', () => {
  expect(playSolution(room).status).toBe('escaped');
  expect(lint(room)).toEqual([]);
});
