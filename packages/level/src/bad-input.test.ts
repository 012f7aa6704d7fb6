import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { anySetup } from '../../core/src/testing/rooms.ts';
import {
  allErrors,
  allWarnings,
  LIMITS,
  lint,
  load,
  makeJson,
  makeLink,
  newDraft,
  validate,
} from './index.ts';
import { contentOf, errorsOf, FULL, json, ROWS } from './testing/samples.ts';

const zLink = (bytes) => `#/play?z=${deflateSync(bytes).toString('base64url')}&v=1`;
const padded = (length) => json().padEnd(length);

test.each([
  ['a file', () => Buffer.from(padded(LIMITS.inputBytes + 1)), 'too-large'],
  ['pasted text', () => padded(LIMITS.inputBytes + 1), 'too-large'],
  ['a link, once inflated', () => zLink(padded(LIMITS.inputBytes + 1)), 'too-large'],
  ['a count of moves', () => json({ solution: '999999999r' }), 'too-many-moves'],
  ['nesting', () => '['.repeat(1e6), 'too-deep'],
  ['a count of values', () => `[${'0,'.repeat(LIMITS.jsonValues)}0]`, 'too-many-values'],
  [
    'a count of keys',
    () => json(Object.fromEntries(Array.from({ length: 1001 }, (_, key) => [key, 0]))),
    'too-many-values',
  ],
])('%s past its limit is refused', (_name, input, code) => {
  expect(errorsOf(input())).toMatchObject([{ code }]);
});

test('input exactly at the limit opens', () => {
  expect(errorsOf(zLink(padded(LIMITS.inputBytes)))).toEqual([]);
});

test('__proto__ and constructor harm nothing', () => {
  const text = `{"__proto__":{"polluted":1},"constructor":1,"rules":{"__proto__":{"donuts":9}},"rows":${JSON.stringify(ROWS)}}`;
  expect(allWarnings(load(text)).map(({ key }) => key)).toEqual(['__proto__', 'constructor', '__proto__']);
  expect([{}.polluted, contentOf(text).levels[0].rules.donuts]).toEqual([undefined, 5]);
  expect(errorsOf(text.replace('"rules"', '"kinds"'))).toMatchObject([
    { code: 'bad-format', found: '__proto__' },
  ]);
});

test('a link that is cut short still gives the rows that arrived', () => {
  const link = makeLink(
    contentOf(json({ rows: ROWS, solution: 'ul2dr3ud'.repeat(3) + 'xrl4u9dulrxd7l8r' })),
    '',
  );
  expect(load(link.slice(0, -14)).reports[0].draft.rows).toEqual(ROWS);
});

const PACK = JSON.stringify({ title: 'Pack', levels: [FULL, { rows: ROWS }] }, null, 1);
const SAMPLES = [
  json(FULL),
  PACK,
  ROWS.join('\n'),
  makeLink(contentOf(PACK), 'https://example.org/'),
  `#/edit?json=${encodeURIComponent(json(FULL))}&moves=3r`,
];
const anyScrap = fc.oneof(
  fc.constantFrom(
    '',
    '',
    '"',
    '{',
    '}',
    '[',
    ']',
    ',',
    ':',
    '\n',
    '%',
    '&',
    '\\',
    'null',
    '-1',
    '1e999',
    '@',
    '#',
    '\ud83c',
    '__proto__',
  ),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const anySplices = fc.array(fc.tuple(fc.nat(), fc.nat(6), anyScrap), { minLength: 1, maxLength: 4 });
const splice = (text, [at, length, scrap]) =>
  text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + length);

/** Errors of the input as a whole, which have no narrower place. */
const WHOLE = /^(empty|not-a-room|link-.*|more-problems)$/;

function expectLevelOrLocatedError(input) {
  const loaded = load(input);
  const errors = allErrors(loaded);
  expect(loaded.content === null).toBe(errors.length > 0);
  for (const { code, place } of errors)
    expect(WHOLE.test(code) || Object.values(place).some(Boolean), code).toBe(true);
  for (const level of loaded.content?.levels ?? []) expect(lint(level)).toBeInstanceOf(Array);
  for (const { draft } of loaded.reports) if (draft) expect(validate(draft).draft).toEqual(draft);
}

test('mutated files and links give a level or a located error', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SAMPLES), anySplices, fc.boolean(), (sample, splices, asBytes) => {
      const text = splices.reduce(splice, sample);
      expectLevelOrLocatedError(asBytes ? Buffer.from(text) : text);
    }),
    { numRuns: 3000 },
  );
});

test('so does any JSON value in any place, and any bytes', () => {
  const paths = [
    ...Object.keys(FULL),
    'levels',
    'rules.donuts',
    'rows.1',
    'kinds.pluto',
    ...Object.keys(FULL.kinds.pluto).map((key) => `kinds.pluto.${key}`),
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...paths),
      fc.jsonValue({ maxDepth: 2 }),
      fc.uint8Array(),
      (path, value, bytes) => {
        const file = structuredClone(FULL);
        const keys = path.split('.');
        keys.slice(0, -1).reduce((object, key) => object[key], file)[keys.at(-1)] = value;
        expectLevelOrLocatedError(JSON.stringify(file));
        expectLevelOrLocatedError(bytes);
      },
    ),
    { numRuns: 1500 },
  );
});

test('a level comes back exactly from its link and from its JSON', () => {
  const anyText = fc.string({
    unit: fc.oneof(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
      fc.constantFrom('\n```\n', '\u2028\u00a0', '\u2028```\u2028', '"', '\\', '\ud83c'),
    ),
    maxLength: 20,
  });
  fc.assert(
    fc.property(anySetup(12), anyText, anyText, fc.boolean(), (setup, title, description, isPack) => {
      const level = { ...newDraft(), ...setup, title, author: description, description, solution: '3r x' };
      const content = { pack: isPack ? { title, author: '' } : null, levels: [level] };
      expect(contentOf(makeLink(content, 'https://example.org/'))).toEqual(content);
      expect(contentOf(Buffer.from(makeJson(content)))).toEqual(content);
    }),
  );
});
