import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { allWarnings, contentKey, lint, load, makeJson, newDraft, parOf, validate } from './index.ts';
import { makeJsonSchema } from './json-schema.ts';
import { contentOf, errorsOf, FULL, json, ROWS } from './testing/samples.ts';

describe('a level', () => {
  test('needs only rows', () => {
    expect(contentOf(json()).levels[0]).toMatchObject({ title: '', rows: ROWS, rules: { timeLimit: 600 } });
  });

  test('is exported as it was written, without its defaults', () => {
    const wordy = {
      ...FULL,
      rules: { timeLimit: 90, donuts: 5 },
      kinds: { ...FULL.kinds, mars: { chains: false } },
    };
    expect(makeJson(contentOf(json(wordy)))).toBe(`${JSON.stringify(FULL, null, 2)}\n`);
  });

  test('may use lower case, spaces for floor, $schema, and the id "constructor"', () => {
    const kinds = { constructor: { glyph: 'c', touch: 'block' } };
    const loaded = load(json({ $schema: 'x', rows: ROWS.with(2, 'dj j@c#'), kinds }));
    expect(loaded.content.levels[0].rows[2]).toBe('DJ.J@C#');
    expect(allWarnings(loaded)).toEqual([]);
  });

  test('counts characters, not UTF-16 units', () => {
    expect(errorsOf(json({ title: '🍩'.repeat(200) }))).toEqual([]);
  });

  test('warns of an unknown key, with the nearest known one', () => {
    expect(allWarnings(load(json({ rules: { timelimt: 3 } })))).toMatchObject([
      { code: 'unknown-key', key: 'timelimt', nearest: 'timeLimit', place: { line: 10 } },
    ]);
  });

  test.each([
    ['row', 'rows'],
    ['titel', 'title'],
    ['rulez', 'rules'],
    ['autor', 'author'],
    ['solutions', 'solution'],
  ])('takes the key %s for %s', (key, nearest) => {
    expect(allWarnings(load(json({ [key]: 1 })))).toMatchObject([{ nearest }]);
  });

  test('only warns of a solution that does not escape', () => {
    const [good] = contentOf(json({ solution: 'lrurlrd5l' })).levels;
    const [bad] = contentOf(json({ solution: 'l' })).levels;
    expect([parOf(good), parOf(bad)]).toEqual([16, null]);
    expect(lint(good)).toEqual([]);
    expect(lint(bad)).toMatchObject([{ code: 'solution-fails', status: 'playing', time: 5 }]);
  });

  test('starts as a valid 20 × 20 room with its door at (1,10)', () => {
    const { rows } = validate(newDraft()).level;
    expect([rows.length, rows[0].length, rows[9][0]]).toEqual([20, 20, 'D']);
  });
});

describe('errors name the cause and the place', () => {
  const cell = (x, y) => ({ cells: expect.arrayContaining([{ x, y }]), line: y + 2 });
  test.each([
    [ROWS.with(1, '#....#'), 'ragged-row', { row: 2, line: 4 }],
    [ROWS.with(0, '######'), 'ragged-row', { row: 1 }],
    [ROWS.with(1, '#..?..#'), 'unknown-glyph', cell(4, 2)],
    [ROWS.with(1, '#..🍩..#'), 'unknown-glyph', cell(4, 2)],
    [ROWS.with(2, 'D.....#'), 'no-homer', {}],
    [ROWS.with(3, '#@....#'), 'many-homers', cell(2, 4)],
    [ROWS.with(4, '###=###'), 'border-hole', cell(4, 5)],
    [ROWS.with(2, '#..@..#'), 'no-door', {}],
    [ROWS.with(1, '#.D...#'), 'door-inside', cell(3, 2)],
    [ROWS.with(0, '######D'), 'door-in-corner', cell(7, 1)],
    [ROWS.slice(1), 'room-size', {}],
    [ROWS.map((row) => row.padEnd(65, '#')), 'room-size', {}],
  ])('%j: %s', (rows, code, place) => {
    expect(errorsOf(json({ rows }))).toMatchObject([{ code, place }]);
    expect(load(json({ rows })).reports[0].draft.rows.length).toBeGreaterThanOrEqual(5);
  });

  const pluto = (traits) => ({ kinds: { pluto: { glyph: 'P', touch: 'push', ...traits } } });
  const manyKinds = Object.fromEntries(
    [...'ACEFGHIKLNPQRTUVWXYZ0123456789+-*'].map((glyph, index) => [`k${index}`, { glyph, touch: 'push' }]),
  );
  test.each([
    [{ version: 2, rows: 7 }, 'newer-version', 'version'],
    [{ version: 0 }, 'out-of-range', 'version'],
    [{ rows: undefined }, 'missing-key', ''],
    [{ rows: 'abc' }, 'wrong-type', 'rows'],
    [{ rows: [...ROWS, 5] }, 'wrong-type', 'rows.5'],
    [{ title: 'x'.repeat(201) }, 'too-long', 'title'],
    [{ title: 5 }, 'wrong-type', 'title'],
    [{ rules: [] }, 'wrong-type', 'rules'],
    [{ rules: { donuts: 1000 } }, 'out-of-range', 'rules.donuts'],
    [{ rules: { donuts: 1e300 } }, 'out-of-range', 'rules.donuts'],
    [{ rules: { stepTime: 1.5 } }, 'wrong-type', 'rules.stepTime'],
    [{ solution: 'rrq' }, 'move-character', 'solution'],
    [{ kinds: manyKinds }, 'too-many-kinds', 'kinds'],
    [{ kinds: { Pluto: {} } }, 'bad-format', 'kinds.Pluto'],
    [pluto({ glyph: undefined }), 'missing-key', 'kinds.pluto'],
    [pluto({ glyph: '@' }), 'bad-format', 'kinds.pluto.glyph'],
    [pluto({ glyph: 'j' }), 'glyph-taken', 'kinds.pluto.glyph'],
    [pluto({ touch: 'collect' }), 'bad-format', 'kinds.pluto.touch'],
    [pluto({ touch: null }), 'wrong-type', 'kinds.pluto.touch'],
    [pluto({ seconds: null }), 'wrong-type', 'kinds.pluto.seconds'],
    [pluto({ shape: 'blob' }), 'bad-format', 'kinds.pluto.shape'],
    [pluto({ color: 'red' }), 'bad-format', 'kinds.pluto.color'],
    [pluto({ criticalMass: 2, strength: 1 }), 'trait-needs', 'kinds.pluto.fuse'],
    [pluto({ chains: true }), 'trait-needs', 'kinds.pluto.strength'],
    [pluto({ becomes: 'door' }), 'forbidden-target', 'kinds.pluto.becomes'],
    [pluto({ annihilates: 'outer-wall' }), 'forbidden-target', 'kinds.pluto.annihilates'],
    [pluto({ becomes: 'constructor' }), 'unknown-kind', 'kinds.pluto.becomes'],
    [{ kinds: { saturn: { chains: true } } }, 'trait-clash', 'kinds.saturn.chains'],
    [{ kinds: { mars: { glyph: 'X' } } }, 'fixed-trait', 'kinds.mars.glyph'],
    [{ kinds: { 'outer-wall': { durability: 9 } } }, 'fixed-trait', 'kinds.outer-wall.durability'],
    [{ kinds: { door: { touch: 'push' } } }, 'fixed-trait', 'kinds.door.touch'],
    [{ kinds: { donut: { fuse: null } } }, 'trait-needs', 'kinds.donut.fuse'],
    [{ kinds: { donut: { chains: false, becomes: 'crate' } } }, 'fixed-trait', 'kinds.donut.becomes'],
  ])('%j: %s', (fields, code, path) => {
    expect(errorsOf(json(fields)).map((error) => [error.code, error.place.path.join('.')])).toEqual([
      [code, path],
    ]);
  });

  test.each([
    ['', { code: 'empty' }],
    ['hello there', { code: 'not-a-room' }],
    ['{\n "title": "a"\n "rows": []}', { code: 'syntax', syntax: 'comma', place: { line: 3, column: 2 } }],
    ['{"rows": ["###"', { code: 'syntax', syntax: 'end' }],
    [`\n\n${ROWS.with(1, '#?....#').join('\n')}`, { code: 'unknown-glyph', place: { line: 4 } }],
  ])('%j', (text, error) => {
    expect(errorsOf(text)).toMatchObject([error]);
  });
});

describe('a pack', () => {
  const pack = (levels) => JSON.stringify({ version: 1, title: 'Pack', levels });

  test('keeps its heading and its order through export', () => {
    const content = contentOf(pack([FULL, { rows: ROWS }]));
    expect(content.pack).toEqual({ title: 'Pack', author: '' });
    expect(contentOf(makeJson(content))).toEqual(content);
  });

  test('names a bad level by number and title, and still reports the others', () => {
    const loaded = load(pack([FULL, { title: 'Bad', rows: ROWS.with(2, 'D.....#') }]));
    expect(loaded.content).toBeNull();
    expect(loaded.reports[0].level.title).toBe(FULL.title);
    expect(loaded.reports[1].errors[0].place.level).toEqual({ number: 2, title: 'Bad' });
  });

  test.each([0, 1001])('cannot have %i levels', (count) => {
    expect(errorsOf(pack(Array(count).fill({ rows: ROWS })))).toMatchObject([{ code: 'level-count' }]);
  });
});

test.each(['\n', '\r\n', '\r'])(
  'a text room reads the same with %j, indentation and a byte-order mark',
  (end) => {
    const text = `\ufeff${end}${ROWS.map((row) => `  ${row}`).join(end)}${end}${end}`;
    expect(contentOf(new TextEncoder().encode(text))).toEqual(contentOf(json()));
  },
);

test('the JSON Schema accepts levels and packs, and flags what the loader would', () => {
  const accepts = new Ajv().compile(makeJsonSchema());
  expect([FULL, { $schema: 'x', rows: ROWS }, { levels: [FULL] }].map((file) => accepts(file))).toEqual([
    true,
    true,
    true,
  ]);
  expect([{}, { ...FULL, rules: { donuts: -1 } }, { ...FULL, titel: '' }].some((file) => accepts(file))).toBe(
    false,
  );
});

test('a room is keyed by how it plays, and not by its texts', () => {
  const keyOf = (fields) => contentKey(contentOf(json(fields)).levels[0]);
  expect(keyOf({ title: 'Other', solution: 'l', kinds: { mars: { name: 'Ares' } } })).toBe(keyOf({}));
  const variants = [
    {},
    { rules: { donuts: 4 } },
    { kinds: { mars: { seconds: 4 } } },
    { rows: ROWS.with(1, '#$....#') },
  ];
  expect(new Set(variants.map(keyOf)).size).toBe(4);
});
