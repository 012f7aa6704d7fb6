import { snapshot } from '@critical-mass/core';
import { expect, test } from 'vitest';
import cases from '../cases/rules.json';
import { allErrors, load, playSolution } from './index.ts';

test('all the cases are here', () => {
  expect(cases).toHaveLength(193);
});

test.each(cases)('$level.title', ({ level, expect: expected }) => {
  const loaded = load(JSON.stringify(level));
  expect(allErrors(loaded)).toEqual([]);
  expect(snapshot(playSolution(loaded.content.levels[0]))).toEqual(expected);
});
