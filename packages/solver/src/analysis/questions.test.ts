import { FLOOR, start } from '@critical-mass/core';
import { commandsIn, escapesOf, ideaOf, SYMMETRIES, turnRows } from '@critical-mass/level';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import staged from '../../cases/staged.json';
import { verified } from '../problem.ts';
import { bruteForce } from '../testing/brute-force.ts';
import { BY_CRATE, countingOracle, goOn, GUARDED, roomOf, ROUND_THE_CRATE } from '../testing/rooms.ts';
import { anyTinyGame } from '../testing/tiny-rooms.ts';
import { checkNeeds, findOtherWays, rateRoom, weighPieces } from './index.ts';
import { plotOf, storyOf } from './story.ts';
import { changed } from './variants.ts';

const RUNS = Number(process.env.RUNS ?? 12);

describe('needs', () => {
  const ask = (level, more) =>
    checkNeeds(countingOracle(), { setup: level, events: ideaOf(level), seconds: 5, ...more });

  test('a way round is the quickest, and a need is proved', async () => {
    expect(await ask(roomOf(GUARDED, { idea: ['pushed:crate', 'pushed@4,4'] }))).toMatchObject({
      'pushed:crate': { needed: false, escape: { time: 34 } },
      'pushed@4,4': { needed: true },
    });
  });

  test('with no time, only the escapes in hand give an answer', async () => {
    const level = roomOf(GUARDED, { idea: ['pushed:crate', 'pushed@4,4'], solution: ROUND_THE_CRATE });
    expect(await ask(level, { seconds: 0, escapes: escapesOf(level) })).toMatchObject({
      'pushed:crate': { needed: false },
      'pushed@4,4': { needed: null },
    });
  });

  test('a room of many donuts needs its only breakers at once', async () => {
    const level = roomOf(GUARDED, { rules: { donuts: 99 }, idea: ['exploded:jupiter', 'destroyed:door'] });
    expect(Object.values(await ask(level, { seconds: 0.01 }))).toEqual([{ needed: true }, { needed: true }]);
  });

  test('a Saturn that may not be pushed is turned where it stands', async () => {
    const level = roomOf('', { ...staged[6].level, rules: {}, idea: ['pushed:saturn'] });
    expect((await ask(level, { wantsAny: true }))['pushed:saturn'].needed).toBe(false);
  });
});

describe('pieces', () => {
  const weigh = async (setup, more) => {
    const oracle = countingOracle();
    return weighPieces(oracle, {
      setup,
      verdict: await oracle.ask({ setup, seconds: 2 }),
      seconds: 2,
      ...more,
    });
  };

  test('what is proved agrees with brute force', { timeout: 60_000 }, async () => {
    const seen = new Set();
    const property = fc.asyncProperty(anyTinyGame, async ({ setup }) => {
      const best = (room) => bruteForce(start(room).game, 600);
      const whole = best(setup);
      fc.pre(whole !== null && whole < Infinity);
      for (const { cell, matters } of await weigh(setup, { seconds: 0.2 })) {
        const without = best(changed(setup, { cell, glyph: FLOOR }));
        if (without === null || matters === null) continue;
        seen.add(matters);
        expect(matters).toBe(without !== whole);
      }
    });
    await fc.assert(property, { numRuns: RUNS });
    expect(seen.size).toBe(2);
  });

  test('a guard that nothing touches matters if it is in the way', async () => {
    const pieces = await weigh(roomOf('#########|#......M#|DJ.J.$@.#|#.......#|#########'));
    expect(pieces.filter(({ idle }) => idle).map(({ cell }) => cell)).toEqual([{ x: 8, y: 2 }]);
  });

  test('a guard that only keeps the idea needed does not matter, but is not idle', async () => {
    const level = roomOf(GUARDED.replace('#.......#|DJ', '#..B....#|DJ'), {
      idea: ['pushed:crate'],
      rules: { donuts: 0, timeLimit: 50 },
    });
    const beer = async (guarded) => (await weigh(level, { guarded })).find(({ kind }) => kind === 'beer');
    expect(await beer([])).toMatchObject({ matters: false, idle: 'proved' });
    expect(await beer(ideaOf(level))).toMatchObject({ matters: false, idle: null });
  });
});

describe('other ways', () => {
  const waysOf = (level) =>
    findOtherWays(countingOracle(), { setup: level, intended: escapesOf(level)[0], seconds: 5 });

  test('each escapes, by a plot of its own', async () => {
    const level = roomOf(GUARDED, { solution: BY_CRATE });
    const { ways, isOnlyWay } = await waysOf(level);
    const plots = [commandsIn(BY_CRATE), ...ways.map(({ commands }) => commands)].map((commands) =>
      plotOf(storyOf(level, commands)),
    );
    expect([ways[0].time, isOnlyWay, new Set(plots).size]).toEqual([34, false, plots.length]);
    for (const { commands, time } of ways) expect(verified(start(level).game, commands).time).toBe(time);
  });

  test('a room with one story is proved to have no other', async () => {
    const level = roomOf('##########|###.##...#|DJ.J@$...#|###.##...#|##########', { solution: 'rll3r6l' });
    expect(await waysOf(level)).toEqual({ ways: [], isOnlyWay: true });
  });
});

describe('difficulty', () => {
  const TRAPS = '###########|#...#.#...#|#...#S#...#|DJ......J@#|#....S....#|#...###...#|###########';
  const rate = (level, rows = level.rows) => rateRoom({ ...level, rows }, undefined, goOn);

  test('every turning of a room has the same rating', async () => {
    const level = roomOf(TRAPS);
    const own = await rate(level);
    expect(own.traps).toBeGreaterThan(0);
    for (const turns of SYMMETRIES.slice(1))
      expect(await rate(level, turns.reduce(turnRows, level.rows))).toEqual(own);
  });

  test('a longer corridor barely moves it', async () => {
    const level = roomOf(TRAPS);
    const longer = level.rows.map((row) => row.slice(0, 7) + row[6].repeat(12) + row.slice(7));
    expect(Math.abs((await rate(level, longer)).score - (await rate(level)).score)).toBeLessThan(0.5);
  });

  test('a trick counts only if it is needed', async () => {
    const beside = roomOf('#########|#.......#|DJ.J.@.S#|#.......#|#########', { rules: { donuts: 1 } });
    const turned = roomOf('#########|#.......#|DJ.S.@..#|#.......#|#########', { rules: { donuts: 1 } });
    expect((await rate(turned)).difficulty).toBeGreaterThan((await rate(beside)).difficulty + 1);
  });

  test('a room with no escape has none', async () => {
    expect(await rate(roomOf(GUARDED.replace('J$', '.$')))).toBeNull();
  });
});
