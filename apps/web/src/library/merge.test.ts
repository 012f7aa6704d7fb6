import { expect, test } from 'vitest';
import { merge } from '@critical-mass/storage/merge.ts';

const base = { level: { title: 'a', rows: ['1', '2'], kinds: {} } };
const changed = (fields) => ({ level: { ...base.level, ...fields } });

test.each([
  ['different fields', { title: 'b' }, { rows: ['3'] }, { title: 'b', rows: ['3'] }],
  ['the same change', { title: 'b' }, { title: 'b' }, { title: 'b' }],
  ['a removal', { title: undefined }, { author: 'c' }, { title: undefined, author: 'c' }],
  [
    'a key that objects inherit',
    { kinds: { constructor: 1 } },
    { kinds: { b: 2 } },
    { kinds: { constructor: 1, b: 2 } },
  ],
])('%s can be joined', (_, ours, theirs, joined) => {
  expect(merge(base, changed(ours), changed(theirs))).toEqual(changed(joined));
});

test.each([
  ['two titles', { title: 'b' }, { title: 'c' }],
  ['two drawings', { rows: ['x', '2'] }, { rows: ['1', 'y'] }],
  ['a removal and a change', { title: undefined }, { title: 'c' }],
])('%s clash', (_, ours, theirs) => {
  expect(merge(base, changed(ours), changed(theirs))).toBeNull();
});
