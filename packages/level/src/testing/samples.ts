import { allErrors, load } from '../load.ts';

export const ROWS = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];

export const FULL = {
  version: 1,
  title: 'Zażółć gęślą jaźń',
  author: 'A + B & C',
  description: 'Two of a kind, 100% of the time.',
  rows: ROWS.with(1, '#....P#'),
  rules: { timeLimit: 90 },
  kinds: {
    beer: { seconds: 10 },
    pluto: {
      glyph: 'P',
      name: 'Pluto',
      color: '#b48ead',
      touch: 'push',
      seconds: 8,
      strength: 3,
      chains: true,
    },
  },
  solution: 'lrurlrd5l',
};

export const json = (fields = {}) => JSON.stringify({ rows: ROWS, ...fields }, null, 1);

export function contentOf(input) {
  const loaded = load(input);
  if (!loaded.content) throw new Error(JSON.stringify(allErrors(loaded)));
  return loaded.content;
}

export const errorsOf = (input) => allErrors(load(input));
