import { start } from '@critical-mass/core';
import { expect, test, vi } from 'vitest';
import { commands, room } from '../../../core/src/testing/rooms.ts';
import { guideOf } from '../guide.ts';
import { makeSearcher } from './searcher.ts';
import { Team } from './team.ts';

const setup = room('#######|#.....#|DJ.J@.#|#.....#|#######');
const SOLUTION = commands('lrurlrdlllll');
const searcher = () => makeSearcher(() => new Promise(setImmediate));
/** In this role a search never ends by itself. */
const ENDLESS = { seconds: 600, role: 'escapes' };

test.each([1, 2])('a team of %i proves the best time from a position', async (length) => {
  const team = new Team(Array.from({ length }, searcher));
  const verdict = await team.search({ setup, played: commands('ud'), budget: { seconds: 600 } });
  expect(verdict).toMatchObject({ verdict: 'solved', time: 18, optimal: true });
});

test('an escape that is offered becomes the search’s own', async () => {
  const member = searcher();
  const offered = commands('lrdrlrulllll');
  let first;
  await member.search({ setup, played: [], budget: ENDLESS }, ({ best }) => {
    if (!best) return member.offer(offered);
    first = best;
    member.cancel();
  });
  expect(first.commands).toEqual(offered);
});

test('a break in the guide is reported', async () => {
  const member = searcher();
  const guide = guideOf(start(setup).game, SOLUTION);
  const edited = room('#######|#.....#|DJ#J@.#|#.....#|#######');
  let broken;
  await member.search({ setup: edited, played: [], budget: { ...ENDLESS, guide } }, ({ guideBreaks }) => {
    if ((broken = guideBreaks)) member.cancel();
  });
  expect(broken.step).toBe(1);
});

test('a new search replaces the one before it, which does not start if it has not yet', async () => {
  const member = searcher();
  const report = vi.fn();
  const old = member.search({ setup, played: [], budget: ENDLESS }, report);
  const next = member.search({ setup, played: SOLUTION, budget: ENDLESS }, () => undefined);
  expect([await old, (await next).verdict.time]).toEqual([null, 16]);
  expect(report).not.toHaveBeenCalled();
});
