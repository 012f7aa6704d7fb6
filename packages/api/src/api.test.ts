import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as api from './index.ts';

const page = readFileSync(new URL('../../../docs/library.md', import.meta.url), 'utf8');
const examples = Array.from(page.matchAll(/```js\n([^]*?)```/g), ([, code]) => code);
const AsyncFunction = (async () => undefined).constructor;
const ROWS = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];

test.each(examples)('example %# prints what its comments say', async (code) => {
  const printed = [];
  const body = code.replace(/import (\{[^}]*\}) from 'critical-mass'/, 'const $1 = api');
  await AsyncFunction('api', 'console', body)(api, { log: (...values) => printed.push(values.join(' ')) });
  expect(printed).toEqual(Array.from(code.matchAll(/; \/\/ (.*)/g), ([, said]) => said));
});

test('the released names stay, and the page describes every one', () => {
  const released = `analyse commandsOf describeProblem generate levelSchema load makeJson makeLink makeMoves
    openSession parseMoves play redo replay restart snapshot solve start step undo validate`.split(/\s+/);
  expect(Object.keys(api).sort()).toEqual(released);
  expect(released.filter((name) => !new RegExp(`\\b${name}[(.]`).test(page))).toEqual([]);
});

test('the schema judges plain JSON as the loader does', () => {
  const row = fc.oneof(
    fc.constantFrom(...ROWS),
    fc.stringMatching(/^[#.@JD?]{7}$/),
    fc.jsonValue({ maxDepth: 0 }),
  );
  const rows = fc.oneof(
    fc.constant(ROWS),
    fc.tuple(fc.nat(4), row).map(([at, each]) => ROWS.with(at, each)),
  );
  const key = fc.constantFrom(
    'title',
    'rules',
    'kinds',
    'solution',
    'idea',
    'hints',
    'version',
    'rows',
    'other',
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(rows, fc.dictionary(key, fc.jsonValue({ maxDepth: 1 }), { maxKeys: 1 }), (drawn, fields) => {
      const text = JSON.stringify({ rows: drawn, ...fields });
      const { success } = api.levelSchema.safeParse(JSON.parse(text));
      verdicts.add(success);
      expect(success).toBe(api.load(text).content !== null);
    }),
    { numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});

test('a loaded level that has been changed is validated as it is', () => {
  const [level] = api.load(ROWS.join('\n')).content.levels;
  expect(api.validate(level).errors).toEqual([]);
  expect(api.validate({ ...level, rows: ROWS.with(2, 'DJ.J..#') }).level).toBeNull();
});

test('an argument that makes no sense is refused', () => {
  const { game } = api.start(api.load(ROWS.join('\n')).content.levels[0]);
  expect(() => api.solve(game, { seconds: NaN })).toThrow(RangeError);
  expect(() => api.generate(1, 'impossible')).toThrow(/easy, medium, hard/);
});
