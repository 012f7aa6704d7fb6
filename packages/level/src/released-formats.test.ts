// The fixtures stand for what people have saved. Add to them for a new version; never change them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentKey, makeJson, parOf } from './index.ts';
import { contentOf } from './testing/samples.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url));

test.each([
  ['level.json', 'level.json', [23]],
  ['pack.json', 'pack.json', [23, 16]],
  ['link.txt', 'pack.json', [23, 16]],
])('the version 1 %s opens whole, and its solutions escape', (name, holds, pars) => {
  const content = contentOf(fixture(name));
  expect(JSON.parse(makeJson(content))).toEqual(JSON.parse(fixture(holds)));
  expect(content.levels.map(parOf)).toEqual(pars);
});

test('a room keeps the key under which its scores were stored', () => {
  expect(contentKey(contentOf(fixture('level.json')).levels[0])).toBe('b76a5cb745c473ef');
});
