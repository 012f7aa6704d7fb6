import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInterval } from './interval.ts';
import { formulaLines } from './lines.ts';
import { readFormula } from './read.ts';

const { sin, cos, PI, E, log, sqrt } = Math;
const x = 0.7;

test.each([
  [
    x ** 7 * cos(PI * x),
    [
      'x^7 * cos(pi*x)',
      'x^7 \\cdot \\cos(\\pi \\cdot x)',
      '$x^{7}\\cos\\left(\\pi x\\right)$',
      'x⁷·cos(πx)',
      'X**7 COS(PI X)',
    ],
  ],
  [
    sin(2 * x) * cos(x),
    ['sin 2x cos x', '\\sin{2x}\\,\\cos x', 'y = sin(2x)cos(x)', 'f(t) = sin 2t cos t', 'sin(2t)*cost'],
  ],
  [sin(x) ** 2, ['sin^2 x', 'sin(x)^2', 'sin²x', '\\sin^{2}(x)']],
  [sin(2 * PI * (x + 1)), ['sin 2pi(x+1)']],
  [sin(x) * (x + 1), ['sin x (x+1)']],
  [Math.asinh(Math.tanh(x)), ['arcsinh tgh x']],
  [sin(x * x), ['sin x^2']],
  [Math.asin(x), ['arcsin x', '\\sin^{-1}(x)', 'sin^-1 x', 'sin⁻¹x']],
  [-(x * x), ['-x^2', '−x²', '--(-x)x']],
  [2 ** 9, ['2^3^2']],
  [E ** -x * 3, ['3e^-x', 'e^-x*3', '3\\mathrm{e}^{-x}', '3exp(-x)']],
  [x / 2, ['1/2x', '\\frac{x}{2}', '\\frac12 x', '0,5x', '0{,}5x', '.5x', '5e-1x', 'x:2']],
  [1 / (x + 1), ['\\dfrac{1}{x+1}', '[x+1]^-1', '(x+1)⁻¹']],
  [Math.abs(Math.abs(x - 1) - 2 * Math.abs(x)), ['||x-1| - 2*|x||', '\\left|abs(x-1)-(2|x|)\\right|']],
  [log(x), ['ln x', 'log(x)', '\\operatorname{ln}x']],
  [Math.log2(x), ['log_2 x', '\\log_{2}(x)', 'log2(x)', 'log2 x']],
  [Math.log10(x), ['lg x', 'log10 x', 'log10(x)', '\\log_{10} x']],
  [sqrt(2) * x, ['√2x', '\\sqrt{2}x', 'sqrt(2)x']],
  [-2, ['\\sqrt[3]{-8}', '(-8)^(1/3)', 'cbrt(-8)']],
  [x * Math.tan(x), ['xtgx', 'x/ctg(x)']],
])('each spelling of formula %# has the same value', (value, spellings) => {
  for (const spelling of spellings)
    expect([spelling, readFormula(spelling).value?.at(x)]).toEqual([spelling, expect.closeTo(value, 10)]);
});

test.each([
  ['2 * (x + 1', 'unclosed', '(', 5],
  ['(x + 1]', 'unexpected', ']', 7],
  ['x + * 2', 'unexpected', '*', 5],
  ['y = x +', 'missingValue', '+', 7],
  ['sin', 'missingValue', 'sin', 1],
  ['2 sinn(x)', 'unknownName', 'sinn', 3],
  ['\\int x', 'unknownName', '\\int', 1],
  ['a x', 'unknownLetter', 'a', 1],
  ['x2', 'missingSign', '2', 2],
  ['1 000', 'missingSign', '000', 3],
  ['1,000 x', 'unclearComma', '1,000', 1],
  ['log(8,2)', 'unclearComma', '8,2', 5],
  ['1e999', 'hugeNumber', '1e999', 1],
  ['x = 3', 'unexpected', '=', 3],
  ['alert(1)', 'unknownName', 'alert', 1],
  ['x.constructor', 'unexpected', '.', 2],
  ['"x"', 'unexpected', '"', 1],
])('%s is refused at its place', (formula, code, text, column) => {
  expect(readFormula(formula)).toEqual({ problem: { code, text, column } });
});

test('any text gives a function of numbers, or a problem', () => {
  const piece = fc.constantFrom(
    ...'x 2 0,5 e pi ( ) { } [ ] | + - * / ^ _ ² sin log sqrt \\sqrt \\frac \\left \\ = 12 1e21 😀'.split(
      ' ',
    ),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      const read = readFormula(pieces.join(''));
      expect(read.value ? typeof read.value.at(1) : typeof read.problem.code).toBe(
        read.value ? 'number' : 'string',
      );
    }),
    { numRuns: 3000 },
  );
});

test('the deepest formula that fits is read, and a longer one is refused', () => {
  expect(readFormula(`${'('.repeat(249)}x${')'.repeat(249)}`).value.at(3)).toBe(3);
  expect(readFormula('x+'.repeat(250) + 'x').problem.code).toBe('longFormula');
});

test('the ends of an interval are formulas without letters', () => {
  expect(readInterval({ from: '-1,5', to: '2pi' })).toEqual({ value: { from: -1.5, to: 2 * PI } });
  expect(readInterval({ from: 'x', to: '1' }).problem).toMatchObject({
    end: 'from',
    cause: { code: 'unknownLetter' },
  });
  expect(readInterval({ from: '0', to: '1/0' }).problem).toEqual({ end: 'to', cause: { code: 'notFinite' } });
  expect(readInterval({ from: '1', to: '1' }).problem).toEqual({ end: 'to', cause: { code: 'backwards' } });
});

test('lines keep their numbers past remarks and gaps', () => {
  expect(formulaLines('# mine\r\n\r\nx^2 \r\n').value).toEqual([{ number: 3, text: 'x^2' }]);
  expect(formulaLines('x\n'.repeat(21)).problem.code).toBe('manyFormulas');
});
