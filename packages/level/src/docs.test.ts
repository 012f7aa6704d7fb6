import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allWarnings, load, loadResults, parOf } from './index.ts';
import { contentOf } from './testing/samples.ts';

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');
const exampleIn = (text) => /```json\n([^]*?)```/.exec(text)[1];

test('the worked example of adding a kind escapes in the time that it says, and needs its kind', () => {
  const text = page('architecture');
  const [level] = contentOf(exampleIn(text)).levels;
  expect(parOf(level)).toBe(Number(/He escapes in (\d+) s/.exec(text)[1]));
  expect(parOf(contentOf(exampleIn(text).replace('"chains": true', '"chains": false')).levels[0])).toBeNull();
});

test('the example level is valid, and its solution escapes', () => {
  const loaded = load(exampleIn(page('formats')));
  expect(allWarnings(loaded)).toEqual([]);
  expect(parOf(loaded.content.levels[0])).toBe(16);
});

test('the example of results is valid', () => {
  const { results } = loadResults(exampleIn(page('formats').split('## Results')[1]));
  expect(results.rooms).toHaveLength(1);
});
