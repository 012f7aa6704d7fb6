import { expect, test } from 'vitest';
import { typedCount, typedNumber } from './typed-number.ts';

test.each([
  ['1.5', 1.5],
  [' 1,5 ', 1.5],
  ['−2', -2],
  ['.5', 0.5],
  ['1e3', 1000],
  ['', NaN],
  ['0x10', NaN],
  ['1,2,3', NaN],
  ['Infinity', NaN],
])('the number "%s" is %d', (text, value) => expect(typedNumber(text)).toBe(value));

test.each([
  ['10,000', 10_000],
  ['10 000', 10_000],
  ['1.000.000', 1e6],
  ['1e4', 10_000],
  ['2.5', NaN],
])('the count "%s" is %d', (text, value) => expect(typedCount(text)).toBe(value));
