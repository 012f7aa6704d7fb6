import { attemptOf, openSession, play } from '@critical-mass/core';
import { expect, test } from 'vitest';
import { demos } from './demos.ts';

test.each([
  ['push', { pushed: 3 }],
  ['criticalMass', { exploded: 2, escaped: 1 }],
  ['saturn', { exploded: 3, escaped: 1 }],
  ['annihilation', { annihilated: 1 }],
  ['donut', { exploded: 1, destroyed: 3 }],
  ['chain', { exploded: 4, destroyed: 2 }],
  ['turning', { turned: 1 }],
  ['beer', { consumed: 1 }],
])('the %s demonstration shows %j, and Homer lives', (id, expected) => {
  const { level, commands } = demos()[id];
  const { session, refusal } = play(openSession(level), commands);
  const events = attemptOf(session).flatMap((frame) => frame.events);
  const count = (type) => events.filter((event) => event.type === type).length;
  expect(Object.fromEntries(Object.keys(expected).map((type) => [type, count(type)]))).toEqual(expected);
  expect([refusal, count('killed')]).toEqual([null, 0]);
});
