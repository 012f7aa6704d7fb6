import { expect, test } from 'vitest';
import { Random } from './index.ts';

const draw = (random, count = 10_000) => Array.from({ length: count }, () => random.uniform(2, 4));

test('a seed and a stream decide the numbers', () => {
  expect(draw(new Random(7))).toEqual(draw(new Random(7, 0)));
  expect(draw(new Random(7))).not.toEqual(draw(new Random(8)));
  expect(draw(new Random(7))).not.toEqual(draw(new Random(7, 1)));
});

test('uniform numbers fill their range evenly', () => {
  const counts = Array(10).fill(0);
  for (const value of draw(new Random(1))) counts[Math.floor((value - 2) * 5)]++;
  expect(counts).toHaveLength(10);
  // Four standard deviations of a binomial count.
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
