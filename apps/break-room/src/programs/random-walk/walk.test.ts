import fc from 'fast-check';
import { expect, test } from 'vitest';
import { binomial, spreadOf } from './spread.ts';
import { momentsOf, theoryOf, Walk } from './walk.ts';

function walked(settings, seed) {
  const walk = new Walk(settings, seed);
  while (!walk.isOver) walk.step();
  return walk;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each([
  [0.5, 0, 100],
  [0.7, 40, 84],
  [0.1, -80, 36],
])('with a chance of %f, 100 steps have mean %d and variance %d', (chance, mean, variance) => {
  for (let seed = 1; seed <= 3; seed++) {
    const walk = walked({ walkers: 10_000, steps: 100, chance }, seed);
    expect(theoryOf(walk).mean).toBeCloseTo(mean);
    expect(theoryOf(walk).variance).toBeCloseTo(variance);
    // Four standard errors of each.
    expect(Math.abs(momentsOf(walk).mean - mean)).toBeLessThan(4 * Math.sqrt(variance / 10_000));
    expect(Math.abs(momentsOf(walk).variance - variance)).toBeLessThan(4 * variance * Math.sqrt(2 / 10_000));
  }
});

test('every walker moves by one at every step', () => {
  const walk = new Walk({ walkers: 200, steps: 30, chance: 0.4 }, 5);
  while (!walk.isOver) {
    const before = [...walk.positions];
    walk.step();
    expect(new Set(before.map((position, index) => Math.abs(walk.positions[index] - position)))).toEqual(
      new Set([1]),
    );
  }
});

test('the seed decides the walk', () => {
  const [first, again, other] = [1, 1, 2].map(
    (seed) => walked({ walkers: 50, steps: 20, chance: 0.5 }, seed).positions,
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('the histogram holds every walker, at every second position', () => {
  const settings = fc.record({
    walkers: fc.integer({ min: 1, max: 200 }),
    steps: fc.integer({ min: 0, max: 60 }),
    chance: fc.constantFrom(0, 0.05, 0.5, 1),
  });
  fc.assert(
    fc.property(settings, fc.nat(), (chosen, seed) => {
      const walk = walked(chosen, seed);
      const places = spreadOf(walk);
      expect(sum(places.map(({ walkers }) => walkers))).toBe(chosen.walkers);
      places.forEach(({ position, walkers }, index) => {
        expect(position).toBe(places[0].position + 2 * index);
        expect(walkers).toBe(walk.positions.filter((at) => at === position).length);
      });
    }),
  );
});

test('the binomial curve is right for few steps, for many, and for sure ones', () => {
  expect(binomial(4, 0.5)).toEqual([1, 4, 6, 4, 1].map((ways) => expect.closeTo(ways / 16, 12)));
  expect(binomial(2, 0.9)).toEqual([0.01, 0.18, 0.81].map((share) => expect.closeTo(share, 12)));
  expect(sum(binomial(10_000, 0.3))).toBeCloseTo(1, 8);
  expect(binomial(2, 0)).toEqual([1, 0, 0]);
  expect(binomial(2, 1)).toEqual([0, 0, 1]);
});
