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

/**
 * A mass that is lit from the start, in a cramped room with slow steps and short fuses. Homer cannot
 * wait, so the escape turns on the exact length of each move, and a donut may go off in the middle of one.
 */
const crampedSetup = fc
  .record({
    top: fc.constantFrom('JJ#', 'JJ#', 'JJ#', 'JJ.', 'JJS', 'J.J'),
    others: fc.noBias(fc.array(fc.constantFrom(...'......BBBB$#O'), { minLength: 12, maxLength: 12 })),
    homer: between(0, 11),
    rules: fc.record({
      timeLimit: between(20, 70),
      donuts: between(1, 2),
      stepTime: between(2, 7),
      homerDurability: often(2, 2, 1),
    }),
    donut: fc.record({ fuse: between(2, 9), chains: often(true, false) }),
  })
  .map(({ top, others, homer, rules, donut }) => {
    const inside = top + others.with(homer, '@').join('');
    const rows = [0, 1, 2].map((y) => `${y === 0 ? 'D' : '#'}${inside.slice(y * 5, y * 5 + 5)}#`);
    return { rows: ['#######', ...rows, '#######'], rules, kinds: withTraits({ donut }) };
  });

const fissileTraits = (criticalMass, becomes) =>
  fc.record({
    seconds: between(6, 7),
    fuse: between(2, 6),
    strength: often(2, 1),
    durability: often(1, 2, 3),
    criticalMass,
    becomes,
  });

/** Every trait that the bound reads, varied as far as it can be while the room stays tame. */
const tameKinds = fc
  .record({
    jupiter: fissileTraits(often(2, 3), often(null, 'saturn')),
    saturn: fissileTraits(often(3, 2), often('jupiter', 'saturn', null)),
    annihilates: fc.constantFrom('saturn', 'saturn', null, 'crate'),
    donut: fc.record({ fuse: between(2, 6), durability: often(1, 2, null), chains: fc.boolean() }),
    'inner-wall': fc.record({ durability: often(2, 1, 3) }),
    crate: fc.record({ seconds: often(5, 1), durability: often(1, 2) }),
    beer: fc.record({ seconds: between(1, 5) }),
  })
  .map(({ annihilates, ...traits }) =>
    withTraits({ ...traits, jupiter: { ...traits.jupiter, annihilates } }),
  );

/** Many pieces close to the door, so that one blast often sets off, turns or puts out another. */
const crowdedRows = fc
  .record({
    near: fc.noBias(fc.array(fc.constantFrom(...'......JJSSS='), { minLength: 9, maxLength: 9 })),
    far: fc.noBias(fc.array(fc.constantFrom(...'..............JSBO$'), { minLength: 15, maxLength: 15 })),
    homer: between(0, 14),
    door: between(0, 2),
  })
  .map(({ near, far, homer, door }) => {
    const rest = far.with(homer, '@').join('');
    const row = (y) =>
      y < 3 ? near.join('').slice(y * 3, y * 3 + 3) + rest.slice(y * 3, y * 3 + 3) : rest.slice(9);
    return ['########', ...[0, 1, 2, 3].map((y) => `${y === door ? 'D' : '#'}${row(y)}#`), '########'];
  });

const tameSetup = fc.record({
  rows: fc.oneof(sparseRows, crowdedRows, crowdedRows),
  rules: fc.record({
    timeLimit: fc.constant(90),
    donuts: fc.constantFrom(0, 1, 1, 2),
    stepTime: often(1, 1, 2),
    homerDurability: fc.constant(1),
  }),
  kinds: tameKinds,
});

export const anyTameGame = tameSetup.map((setup) => ({ setup, commands: [] }));
export const anyCrampedGame = crampedSetup.map((setup) => ({ setup, commands: [] }));

/** A game in a tiny room, at its start or some way in. */
export const anyTinyGame = fc
  .tuple(
    fc.oneof({ arbitrary: sparseSetup, weight: 2 }, tameSetup, anySetup(6)),
    anyCommands,
    fc.constantFrom(0, 0, 3, 10),
  )
  .map(([setup, commands, played]) => ({ setup, commands: commands.slice(0, played) }));

export const gameOf = ({ setup, commands }) => replay(start(setup).game, commands);
