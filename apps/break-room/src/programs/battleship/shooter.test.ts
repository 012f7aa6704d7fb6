import { Random } from '@critical-mass/random';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CELLS, cellsOf, placesFor, randomFleet, refusalOf, shipAt } from './fleet.ts';
import { oddsOn } from './odds.ts';
import { chooseShot } from './shooter.ts';
import { huntAndTarget, meanShots, randomFire } from './testing/rivals.ts';
import { calmWaters, fireAt } from './waters.ts';

it('needs fewer shots over 1,000 seeded games than random fire and hunt-and-target', async ({ annotate }) => {
  const [random, hunter, computer] = [randomFire, huntAndTarget, chooseShot].map((each) =>
    meanShots(each, 1000),
  );
  await annotate(`Mean shots: random fire ${random}, hunt-and-target ${hunter}, the computer ${computer}`);
  expect(hunter).toBeLessThan(random - 20);
  expect(computer).toBeLessThan(hunter - 1.5);
});

it('has the odds of a brute-force count when two ships are left', () => {
  const property = fc.property(
    fc.nat(),
    fc.array(fc.nat(99), { minLength: 20 }),
    fc.boolean(),
    (seed, cells, isHit) => {
      const fleet = randomFleet(new Random(seed));
      const misses = cells.filter((cell) => !shipAt(fleet, cell));
      const wound = isHit ? [cellsOf(fleet[3])[0]] : [];
      const wrecks = fleet.slice(0, 3).flatMap((ship) => cellsOf(ship));
      const { chart } = [...wrecks, ...misses, ...wound].reduce(fireAt, calmWaters(fleet));
      const isOpen = (ship) => cellsOf(ship).every((cell) => ['unknown', 'hit'].includes(chart.marks[cell]));
      const [firsts, seconds] = chart.afloat.map((kind) => placesFor(kind).filter(isOpen));
      const counts = CELLS.map(() => 0);
      for (const pair of firsts.flatMap((first) => seconds.map((second) => [first, second]))) {
        if (refusalOf([pair[0]], pair[1])) continue;
        const counted = pair
          .map((ship) => cellsOf(ship))
          .filter((own) => wound.every((cell) => own.includes(cell)));
        for (const cell of counted.flat()) counts[cell]++;
      }
      expect(oddsOn(chart)).toEqual(counts);
    },
  );
  fc.assert(property, { numRuns: 30 });
});

it('follows two hits along their line', () => {
  const { chart } = [44, 45].reduce(fireAt, calmWaters([{ kind: 'carrier', x: 2, y: 4, isDown: false }]));
  const shots = CELLS.slice(0, 20).map((seed) => chooseShot(chart, new Random(seed)));
  expect(new Set(shots)).toEqual(new Set([43, 46]));
});
