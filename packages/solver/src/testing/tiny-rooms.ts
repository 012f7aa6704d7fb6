import { replay, STANDARD_KINDS, start } from '@critical-mass/core';
import fc from 'fast-check';
import { anyCommands, anySetup } from '../../../core/src/testing/rooms.ts';

const between = (min, max) => fc.integer({ min, max });
const often = (usual, ...others) => fc.constantFrom(usual, usual, usual, ...others);

/** Few enough items that there is room to play, and brute force can finish. */
const sparseRows = fc
  .record({
    width: between(5, 6),
    height: between(3, 4),
    pieces: fc.constantFrom(...'JJ JJ JJ JS JS SS JJJ JJS JSS SSS JJJJ JJSS JSSS'.split(' ')),
    others: fc.array(fc.constantFrom(...'===#$BO'), { maxLength: 2 }),
    places: fc.noBias(fc.array(fc.nat(999), { minLength: 9, maxLength: 9 })),
    doors: often(1, 2),
  })
  .map(({ width, height, pieces, others, places, doors }) => {
    const isWall = (x, y) => x % (width + 1) === 0 || y % (height + 1) === 0;
    const grid = Array.from({ length: height + 2 }, (_, y) =>
      Array.from({ length: width + 2 }, (_, x) => (isWall(x, y) ? '#' : '.')),
    );
    const free = grid.flatMap((row, y) => row.flatMap((glyph, x) => (glyph === '.' ? [[x, y]] : [])));
    [...pieces, '@', ...others].forEach((glyph, index) => {
      // A piece by a wall is seldom of use, so the first two start clear of them.
      const fits = ([x, y]) =>
        grid[y][x] === '.' && (index > 1 || (x > 1 && y > 1 && x < width && y < height));
      const choices = free.filter(fits);
      const [x, y] = choices[places[index] % choices.length];
      grid[y][x] = glyph;
    });
    grid[1 + (places[7] % height)][0] = 'D';
    if (doors > 1) grid[0][1 + (places[8] % width)] = 'D';
    return grid.map((row) => row.join(''));
  });

/** Changes around the edge of what the bound assumes, which wholly random traits seldom come near. */
const nearlyStandardKinds = fc
  .record({
    jupiter: fc.record({
      seconds: often(5, 4, 6),
      fuse: often(4, 2, 5),
      strength: often(2, 1, 3),
      durability: often(1, 2, 3),
      annihilates: often('saturn', null, 'crate'),
    }),
    saturn: fc.record({
      seconds: often(5, 4, 7),
      fuse: often(4, 3),
      strength: often(2, 1),
      criticalMass: often(3, 2),
      becomes: often('jupiter', 'saturn', null),
    }),
    donut: fc.record({ fuse: between(2, 8), strength: often(1, 1, 2), chains: fc.boolean() }),
    door: fc.record({ durability: often(2, 2, 1, 3) }),
    'inner-wall': fc.record({ durability: often(2, 1, 3) }),
    crate: fc.record({ seconds: often(5, 1) }),
    beer: fc.record({ seconds: between(1, 5) }),
  })
  .map(withTraits);

function withTraits(traits) {
  return STANDARD_KINDS.map((kind) => ({ ...kind, ...traits[kind.id] }));
}

const sparseSetup = fc.record({
  rows: sparseRows,
  rules: fc.record({
    timeLimit: between(25, 60),
    donuts: fc.constantFrom(0, 0, 1, 1, 2),
    stepTime: often(1, 1, 1, 2),
    homerDurability: often(1, 1, 1, 2, 3),
  }),
  kinds: fc.oneof(
    between(2, 7).map((fuse) => withTraits({ donut: { fuse } })),
    fc.constant(STANDARD_KINDS),
    nearlyStandardKinds,
  ),
});

/** A game in a tiny room, at its start or some way in. */
export const anyTinyGame = fc
  .tuple(
    fc.oneof({ arbitrary: sparseSetup, weight: 3 }, { arbitrary: anySetup(6), weight: 1 }),
    anyCommands,
    fc.constantFrom(0, 0, 3, 10),
  )
  .map(([setup, commands, played]) => ({ setup, commands: commands.slice(0, played) }));

export const gameOf = ({ setup, commands }) => replay(start(setup).game, commands);
