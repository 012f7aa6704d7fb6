import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { FUNCTIONS } from '../../formulas/functions.ts';
import { readFormula } from '../../formulas/read.ts';
import { answersTo } from './answers.ts';

const answers = async (text) => (await answersTo(text, () => {})).value;
const derived = async (text) => (await answers(text))[0].value;

/** Reads the printed derivative back, in both spellings, and compares it with slopes. Returns how many it compared. */
async function compareWithSlopes(formula) {
  const { derivative } = await derived(formula);
  const f = readFormula(formula).value.at;
  const slope = (x, h) => (f(x + h) - f(x - h)) / (2 * h);
  expect(katex.renderToString(derivative.latex)).toContain('katex');
  // Only where two step sizes agree is a finite difference fit to judge.
  const places = [-1.7, -0.45, 0.3, 0.85, 1.9].filter(
    (x) =>
      Math.abs(f(x)) < 1e4 &&
      Math.abs(slope(x, 1e-5) - slope(x, 1e-4)) < 1e-5 * (1 + Math.abs(slope(x, 1e-5))),
  );
  expect(derivative.plain).not.toMatch(/[-+*/] -|\* 1(?![\d.e])/);
  const spellings = Object.values(derivative).filter((spelling) => spelling.length <= 500);
  for (const spelling of spellings) {
    for (const x of places) {
      const gap = Math.abs(readFormula(spelling).value?.at(x) - slope(x, 1e-5));
      expect(gap, `${formula} → ${spelling} at ${x}`).toBeLessThan(1e-5 * (1 + Math.abs(slope(x, 1e-5))));
    }
  }
  return places.length * spellings.length;
}

test('the plain and the LaTeX spelling have the same derivative', async () => {
  const plain = await derived('x^7 * cos(pi*x)');
  expect(plain.derivative.plain).toBe('7 * x^6 * cos(pi * x) - x^7 * pi * sin(pi * x)');
  expect(await derived('x^7 \\cdot \\cos(\\pi \\cdot x)')).toEqual(plain);
});

test.each([
  ['x^3/3', 'x^2'],
  ['5', '0'],
  ['1.6e-19 x^2', '3.2e-19 * x'],
  ['x + 1e-19 x^2', '2e-19 * x + 1'],
  ['d/dx x^3', '3 * x^2'],
  ['\\frac{\\mathrm{d}}{\\mathrm{d}u}\\left(x u\\right)', 'x'],
  ['c + dx', 'd'],
  ['sin(a x)', 'a * cos(a * x)'],
  ['f(t) = x t^2', '2 * x * t'],
  ['ln x', '1 / x'],
  ['cos(x)/2', '-sin(x) / 2'],
  ['cos(x/2)', '-sin(x / 2) / 2'],
  ['e^(-x/2)', '-e^(-x / 2) / 2'],
  ['x + cos(3x)', '1 - 3 * sin(3 * x)'],
  ['ln(x)/x', '(1 - ln(x)) / x^2'],
])('%s gives %s', async (formula, expected) => {
  expect((await derived(formula)).derivative.plain).toBe(expected);
});

test('products of powers, sines and cosines agree with finite differences', async () => {
  const rate = fc.constantFrom('2', '3', '-1', '0.5', 'pi', '1.25');
  const factor = fc.oneof(
    fc.integer({ min: -3, max: 7 }).map((n) => `x^${n}`),
    rate.map((a) => `sin(${a}*x)`),
    rate.map((b) => `\\cos(${b} \\cdot x)`),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(factor, { minLength: 1, maxLength: 4 }), async (factors) => {
      expect(await compareWithSlopes(factors.join(' * '))).toBeGreaterThan(0);
    }),
    { numRuns: 50 },
  );
});

test('so do random formulas of every operation', async () => {
  const smooth = [...FUNCTIONS.keys()].filter((name) => !['floor', 'ceil', 'round', 'sign'].includes(name));
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('x', '(x+2)', '(3x)', '(0.4-x)'),
      fc.tuple(fc.constantFrom(...smooth), tie('formula')).map(([name, inner]) => `${name}(${inner})`),
      fc
        .tuple(tie('formula'), fc.constantFrom(...'+-*/'), tie('formula'))
        .map((parts) => `(${parts.join('')})`),
      fc
        .tuple(tie('formula'), fc.constantFrom('2', '3', '-1', '0.5', '(1/3)'))
        .map(([base, n]) => `(${base}^${n})`),
    ),
  }));
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(formula, async (text) => {
      compared += await compareWithSlopes(text);
    }),
    { numRuns: 120 },
  );
  for (const name of smooth) expect(await compareWithSlopes(`${name}(x)`)).toBeGreaterThan(0);
  expect(compared).toBeGreaterThan(500);
}, 60_000);

test.each([
  '(x^2)^0.5',
  'sqrt(x^2)',
  'x^x',
  '2^x',
  'e^(-x^2)',
  '\\sqrt[3]{x}',
  'log_3 x',
  '1e21 x / 1e21',
  '(-2)^3 x',
])('tidying keeps %s right', async (formula) => {
  expect(await compareWithSlopes(formula)).toBeGreaterThan(0);
});

test('a bad line is named, and the others are still answered', async () => {
  expect(await answers('x^2\n\nfloor(x)\nx +')).toMatchObject([
    { line: 1, value: { derivative: { plain: '2 * x' } } },
    { line: 3, problem: { code: 'stepped', text: 'floor' } },
    { line: 4, problem: { code: 'missingValue', column: 3 } },
  ]);
});

test.each([
  ['x/(1-1)', { code: 'noValue', text: 'x / (1 - 1)' }],
  ['x sqrt(-1)', { code: 'noValue', text: 'sqrt(-1)' }],
  ['d^2/dx^2 x^3', { code: 'unexpected', text: 'd^2/dx' }],
  ['x \\frac{dy}{dx}', { code: 'unexpected' }],
  ['sinn x', { code: 'unknownName' }],
  ['cot^-1 x', { code: 'unknownName', text: 'cot^-1' }],
  ['9^9^9 x', { code: 'noValue' }],
  ['0.5^9^9 x', { code: 'noValue' }],
  [`${'sin '.repeat(13)}x`, { code: 'tooDeep' }],
])('%s is refused with its cause', async (formula, problem) => {
  expect((await answers(formula))[0].problem).toMatchObject(problem);
});
