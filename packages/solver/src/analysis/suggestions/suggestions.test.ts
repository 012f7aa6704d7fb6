import { start } from '@critical-mass/core';
import { commandsIn, ideaOf, skippedBy } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { verified } from '../../problem.ts';
import { bruteForce } from '../../testing/brute-force.ts';
import { BY_CRATE, countingOracle, goOn, GUARDED, roomOf, ROUND_THE_CRATE } from '../../testing/rooms.ts';
import { rateRoom, suggestCures, suggestHarder, suggestRescues } from '../index.ts';
import { changed } from '../variants.ts';
import { paletteOf } from './changes.ts';

const level = roomOf(GUARDED, { idea: ['pushed@5,4'] });
const idea = ideaOf(level);
const question = { setup: level, idea, wanted: idea, intended: commandsIn(BY_CRATE), seconds: 0.3 };

/** Checks that there are some, that the last report is the answer, and that each comes with a true escape. */
async function suggested(suggest, asked) {
  let reported;
  const found = await suggest(countingOracle(), asked, (list) => (reported = list));
  expect(found.length).toBeGreaterThan(0);
  expect(reported).toEqual(found);
  return found.map((suggestion) => {
    const variant = changed(asked.setup, suggestion);
    expect(verified(start(variant).game, suggestion.escape.commands)?.time).toBe(suggestion.escape.time);
    expect(start(variant).events).toEqual([]);
    return { ...suggestion, variant };
  });
}

test(
  'a cure keeps the intended solution, and brute force finds no way round after it',
  { timeout: 60_000 },
  async () => {
    const cures = await suggested(suggestCures, { ...question, shortCut: commandsIn(ROUND_THE_CRATE) });
    expect(cures[0]).toMatchObject({ cell: { x: 4, y: 3 }, glyph: '#', effect: { isProved: true } });
    for (const { variant, escape } of cures) {
      expect(skippedBy(variant, escape.commands, idea)).toEqual([]);
      expect(bruteForce(start(variant).game, 20_000, idea)).toBe(Infinity);
    }
  },
);

test('no cure is offered while a spare donut gets past any', async () => {
  const setup = roomOf(GUARDED, { rules: { donuts: 1 } });
  const asked = { ...question, setup, shortCut: commandsIn(ROUND_THE_CRATE) };
  expect(await suggestCures(countingOracle(), asked, () => undefined)).toEqual([]);
});

test('a harder room rates higher, and its escape shows the idea', async () => {
  const own = await rateRoom(level, undefined, goOn);
  for (const { variant, escape } of await suggested(suggestHarder, { ...question, wanted: [], seconds: 1 })) {
    expect((await rateRoom(variant, undefined, goOn)).score).toBeGreaterThan(own.score);
    expect(skippedBy(variant, escape.commands, idea)).toEqual([]);
  }
});

test.each([
  ['lacks a piece', GUARDED.replace('J$', '.$'), 'J'],
  ['has a wall in the way', '#########|#####...#|DJ.#.J@.#|#####...#|#########', '.'],
])('a room that %s is rescued', async (_, drawing, glyph) => {
  const rescues = await suggested(suggestRescues, { setup: roomOf(drawing), idea: [], seconds: 0.3 });
  expect(rescues.map((each) => each.glyph)).toContain(glyph);
});

test('Mars is tried only where it differs from a crate', () => {
  const ids = (kinds) => paletteOf(roomOf(GUARDED, { kinds })).map(({ id }) => id);
  expect(ids({})).not.toContain('mars');
  expect(ids({ mars: { seconds: 9 } })).toContain('mars');
});

test('a piece that broke the intended solution and opened a short cut is taken away again', async () => {
  const setup = roomOf(GUARDED.replace('#.......#|DJ.J$.@.#|#.......#', '#..#....#|DJ.J$.@.#|#...J...#'));
  const shortCut = (await countingOracle().ask({ setup, without: idea, seconds: 1 })).commands;
  const cures = await suggested(suggestCures, { ...question, setup, shortCut });
  expect(cures).toContainEqual(expect.objectContaining({ cell: { x: 5, y: 5 }, glyph: '.' }));
});
