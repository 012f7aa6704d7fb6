import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFormula } from './read.ts';
import { trace } from './trace.ts';

const traced = (formula, from, to) => trace(readFormula(formula).value.at, { from, to });

/** The pairs of points that a line joins. */
const strokes = ({ points }) =>
  points
    .slice(1)
    .flatMap((point, index) => (Number.isNaN(point.y + points[index].y) ? [] : [[points[index], point]]));

const across = (result, pole) => strokes(result).filter(([a, b]) => a.x < pole && pole < b.x);
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

test.each(['1/x', '1/x^2', 'x + 0.001/x', 'ln|x|'])('no line is drawn across the pole of %s', (formula) => {
  fc.assert(
    fc.property(between(-20, -0.01), between(0.01, 20), (from, to) => {
      const result = traced(formula, from, to);
      expect(across(result, 0)).toEqual([]);
      expect(strokes(result).length).toBeGreaterThan(1195);
      expect(result.poles[0]).toBeCloseTo(0, 8);
    }),
    { numRuns: 30, examples: [[-5, 5]] },
  );
});

test('no line is drawn across any pole of tan x', () => {
  fc.assert(
    fc.property(between(-300, -2), between(2, 300), (from, to) => {
      const result = traced('tan x', from, to);
      // The tangent only rises, so a stroke that falls has crossed a pole.
      expect(strokes(result).filter(([a, b]) => b.y < a.y)).toEqual([]);
      expect(strokes(result).length).toBeGreaterThanOrEqual(1200);
      expect(result.isShattered).toBe(false);
    }),
    { numRuns: 40, examples: [[-2 * Math.PI, 2 * Math.PI]] },
  );
});

test('poles too close to tell apart give no line at all', () => {
  expect(traced('tan x', -10_000, 10_000).isShattered).toBe(true);
});

test('a jump is a gap, but not a pole', () => {
  const result = traced('floor x', -2.5, 2.6);
  expect(strokes(result).filter(([a, b]) => a.y !== b.y)).toEqual([]);
  expect(result.poles).toEqual([]);
});

test.each([
  'atan(1000x)',
  '|x - 0.123|',
  'sqrt|x - 0.123|',
  'cbrt(x - 0.123)',
  'sin(50x)',
  'e^(20x)',
  '0',
  '(x+1)^2 - x^2',
  'sin^2 x + cos^2 x',
])('%s is one unbroken line', (formula) => {
  expect(strokes(traced(formula, -5, 5.1))).toHaveLength(1200);
});

test('a curve runs right to the end of its domain', () => {
  const drawn = traced('sqrt(1 - x^2)', -1.7, 1.9).points.filter(({ y }) => !Number.isNaN(y));
  expect([drawn[0].x, drawn.at(-1).x]).toEqual([expect.closeTo(-1, 9), expect.closeTo(1, 9)]);
});
