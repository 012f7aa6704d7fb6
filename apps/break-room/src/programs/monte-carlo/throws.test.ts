import { expect, test } from 'vitest';
import { readFormula } from '../../formulas/read.ts';
import { rectangleAround } from './rectangle.ts';
import { Throws } from './throws.ts';

const curve = (formula) => readFormula(formula).value.at;
const around = (formula, from, to) => rectangleAround(curve(formula), { from, to });

function thrown(f, rectangle, total, seed) {
  const throws = new Throws(f, rectangle, total, seed);
  while (!throws.isOver) throws.step();
  return throws;
}

test.each([
  ['x^2', 0, 3, 9, 9],
  ['sin x', 0, Math.PI, 1, 2],
  ['4 sqrt(1 - x^2)', 0, 1, 4, Math.PI],
  ['e^(-x^2)', -6.1, 5, 1, Math.sqrt(Math.PI)],
  ['1/x', 1, Math.E, 1, 1],
  ['sin(x)/x', -Math.PI, Math.PI, 1, 3.703874],
  ['floor x', 0, 3.5, 3, 4.5],
])('the integral of %s falls within the error as often as it should', (formula, from, to, peak, exact) => {
  const rectangle = around(formula, from, to).value;
  expect(rectangle.height).toBeCloseTo(peak, 8);
  const misses = Array.from({ length: 200 }, (_, seed) => {
    const { estimate, standardError } = thrown(curve(formula), rectangle, 2000, seed);
    return Math.abs(estimate - exact) / standardError;
  });
  // A standard error covers 68% of runs. A larger one would cover too many, and is as wrong as a smaller one.
  const covered = misses.filter((miss) => miss < 1).length / misses.length;
  expect(covered).toBeGreaterThan(0.58);
  expect(covered).toBeLessThan(0.78);
  expect(Math.max(...misses)).toBeLessThan(4.5);
});

test('a constant is exact, and a seed repeats its run', () => {
  expect(thrown(curve('2'), around('2', 1, 4).value, 100, 1)).toMatchObject({
    estimate: 6,
    standardError: 0,
  });
  const [first, again, other] = [1, 1, 2].map((seed) =>
    thrown(curve('x'), around('x', 0, 1).value, 999, seed),
  );
  expect([again.under, again.thrown]).toEqual([first.under, 999]);
  expect(other.under).not.toEqual(first.under);
});

test.each([
  ['sin x', 0, 6, { code: 'negative', x: expect.closeTo(1.5 * Math.PI, 5), y: expect.closeTo(-1) }],
  ['(x - 0.3337)^2 - 1e-9', 0, 1, { code: 'negative', x: expect.closeTo(0.3337, 5) }],
  ['-1', 0, 1, { code: 'negative', y: -1 }],
  ['1/x', -1, 1, { code: 'negative', x: -1, y: -1 }],
  ['1/x', 0, 1, { code: 'unbounded', x: expect.closeTo(0) }],
  ['1/sqrt|x - 0.3141|', 0, 1, { code: 'unbounded', x: expect.closeTo(0.3141) }],
  ['e^x', 0, 1000, { code: 'unbounded' }],
  ['sqrt x', -1, 1, { code: 'noValue', x: -1 }],
  ['0', 0, 1, { code: 'zero' }],
])('%s from %d to %d is refused by name', (formula, from, to, problem) => {
  expect(around(formula, from, to).problem).toMatchObject(problem);
});

test('what the search missed, the throws find', () => {
  const low = { from: 0, to: 1, height: 1 };
  const raised = thrown((x) => (x < 0.1 ? 11 : 1), low, 50_000, 1);
  expect(raised.rectangle.height).toBeGreaterThanOrEqual(11);
  expect(Math.abs(raised.estimate - 2)).toBeLessThan(4 * raised.standardError);
  expect(thrown((x) => (x < 0.01 ? -3 : 1), low, 50_000, 1).problem).toMatchObject({
    code: 'negative',
    y: -3,
  });
});

test.each([
  ['(e^x - 1 - x)/x^2', 0, Math.E - 2],
  ['1/x - 1/(e^x - 1)', 0, 0.5],
  ['(1 - cos x)/x^2', -0.2, 0.5],
])('rounding noise beside the hole of %s is not taken for its value', (formula, from, peak) => {
  expect(around(formula, from, 1).value.height).toBeCloseTo(peak, 3);
});
