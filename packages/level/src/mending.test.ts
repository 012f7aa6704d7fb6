import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { load, makeLink, mendableOf, propose, toLevelFile } from './index.ts';
import { contentOf, errorsOf, FULL, json, ROWS } from './testing/samples.ts';

const room = (title) => ({ ...FULL, title });
const pack = (...levels) => JSON.stringify({ title: 'Pack', levels }, null, 2);
const THREE = pack(room('One'), room('Two'), room('Three'));
const proposalOf = (text) => propose(load(text));
const typesOf = ({ guesses }) => guesses.map(({ type }) => type);

test.each([
  ['a room', json(FULL)],
  ['a pack', pack(room('One'), { rows: ROWS })],
])('without any one of its commas, %s is offered as its own text, and never as rooms', (_name, text) => {
  for (const { index } of text.matchAll(/,\n/g)) {
    const broken = text.slice(0, index) + text.slice(index + 1);
    const loaded = load(broken);
    expect(mendableOf(loaded)).toEqual({ text: broken, damage: null });
    expect(loaded.errors[0].place.line).toBe(text.slice(0, index).split('\n').length + 1);
    expect(propose(loaded)).toBeNull();
  }
});

test.each([
  ['no Homer', json({ rows: ROWS.with(2, 'D.....#') })],
  ['an unknown glyph', json({ rows: ROWS.with(1, '#..?..#') })],
  ['a number out of range', json({ rules: { timeLimit: 0 } })],
  ['a bad solution', json({ solution: 'lq' })],
])('the editor holds a room with %s exactly', (_name, text) => {
  const { content, guesses } = proposalOf(text);
  expect(guesses).toEqual([]);
  expect(toLevelFile(content.levels[0])).toEqual({ version: 1, ...JSON.parse(text) });
});

test.each([
  [
    json({ rules: { timeLimit: '90s' } }),
    { type: 'value-left-out', place: { path: ['rules', 'timeLimit'] } },
  ],
  [json({ rulez: { donuts: 1 }, rows: ROWS.with(2, 'D.....#') }), { type: 'value-left-out' }],
  [json({ kinds: { pluto: { glyph: '@', touch: 'push' } } }), { type: 'value-left-out' }],
  [json({ kinds: { pluto: { glyph: 'P' } } }), { type: 'assumed', key: 'touch' }],
  [json({ rows: ROWS.with(1, '#.......#') }), { type: 'filled', width: 9, height: 5 }],
  [json({ rows: ROWS.slice(1) }), { type: 'filled', width: 7, height: 5 }],
  [json({ rows: ROWS.with(1, '#'.repeat(70)) }), { type: 'cropped' }],
  [json({ rows: ROWS.with(1, '#..🍩..#') }), { type: 'unreadable-letters' }],
  [pack(FULL, { row: ROWS }), { type: 'room-left-out', place: { level: { number: 2 } } }],
  [pack(FULL, { ...FULL, version: 2 }), { type: 'room-left-out' }],
  [JSON.stringify({ title: 7, levels: [FULL] }), { type: 'value-left-out', place: { path: ['title'] } }],
  [json({ title: 'P\ufffdczek' }), { type: 'unreadable-letters', place: { line: 9 } }],
])('a guess is listed: %#', (text, guess) => {
  expect(proposalOf(text).guesses[0]).toMatchObject(guess);
});

test('with no guess listed, the rooms hold every value of the text', () => {
  const paths = [
    'title',
    'rows',
    'rows.1',
    'rules',
    'rules.timeLimit',
    'kinds',
    'kinds.pluto',
    'solution',
    'extra',
  ]
    .concat(['glyph', 'touch', 'color', 'seconds', 'becomes'].map((key) => `kinds.pluto.${key}`))
    .map((path) => path.split('.'));
  const anyValue = fc.constantFrom('90s', 'x', '@', '#...#', '#'.repeat(300), 7, -1, 2.5, true, ['x'], {
    a: 1,
  });
  const at = (file, keys) => keys.reduce((object, key) => object?.[key], file);
  fc.assert(
    fc.property(fc.constantFrom(...paths), anyValue, (keys, value) => {
      const file = structuredClone(FULL);
      at(file, keys.slice(0, -1))[keys.at(-1)] = value;
      const proposal = proposalOf(JSON.stringify(file));
      if (proposal?.guesses.length !== 0) return;
      const written = (each) => JSON.stringify(at(each, keys)).toUpperCase();
      expect(written(toLevelFile(proposal.content.levels[0]))).toBe(written(file));
    }),
    { numRuns: 300 },
  );
});

describe('rows with different indentation', () => {
  const SHAPED = ['  ####', '###..#', 'D@J.J#', '#....#', '######'];
  test.each([
    ['spaces', SHAPED.map((row) => `   ${row}`)],
    ['cells apart', SHAPED.map((row) => [...row].join(' '))],
    ['a spreadsheet', SHAPED.map((row) => [...row].join('\t').replaceAll(' ', ''))],
  ])('stay in place: %s', (_name, lines) => {
    const { content, guesses } = proposalOf(lines.join('\n'));
    expect([content.levels[0].rows, guesses]).toEqual([SHAPED.with(0, '..####'), []]);
    expect(errorsOf(lines.join('\n'))).toMatchObject([{ code: 'border-hole' }]);
  });

  test('are lined up if they are of one length, which is a guess unless it gives a valid room', () => {
    const slanted = (rows) => rows.map((row, top) => ' '.repeat(top) + row).join('\n');
    expect(proposalOf(slanted(ROWS)).guesses).toEqual([]);
    expect(proposalOf(slanted(ROWS.with(2, 'D.....#'))).guesses).toMatchObject([
      { type: 'aligned', place: { line: 2 } },
    ]);
  });
});

describe('a pack whose link is cut', () => {
  const compact = JSON.stringify(JSON.parse(THREE));
  const cutAt = (length) => load(`#/play?json=${encodeURIComponent(compact.slice(0, length))}`);

  test('says where it breaks off, and which room is incomplete', () => {
    const loaded = cutAt(compact.lastIndexOf('"rules"'));
    expect(loaded.errors).toMatchObject([{ code: 'link-cut-short', arrived: 2 }]);
    const { text, damage } = mendableOf(loaded);
    expect(text).toContain('\n      "title": "Three",\n');
    expect(propose(load(text), damage).guesses).toMatchObject([
      { type: 'rest-missing' },
      { type: 'room-cut', place: { level: { number: 3, title: 'Three' } } },
    ]);
  });

  test('says so when the cut falls between two rooms, even once the brackets are closed', () => {
    const loaded = cutAt(compact.indexOf(',{"version":1,"title":"Three"'));
    expect(loaded.errors).toMatchObject([{ code: 'link-cut-short', arrived: 2 }]);
    const { text, damage } = mendableOf(loaded);
    expect(typesOf(propose(load(`${text}]}`), damage))).toEqual(['rest-missing']);
  });

  test('never looks whole, wherever the cut is', () => {
    const link = makeLink(contentOf(THREE), '');
    for (let length = 200; length < link.length - 4; length += 7) {
      const { text, damage } = mendableOf(load(link.slice(0, length)));
      const proposal = propose(load(text), damage);
      expect([damage, proposal ? typesOf(proposal)[0] : 'rest-missing']).toEqual([
        'link-cut-short',
        'rest-missing',
      ]);
    }
  });
});

test("a link's JSON is laid out in lines, with its texts untouched", () => {
  const file = { title: 'a/b, "c": [d] {e} \\', rows: ['#'], rules: { timeLimit: '90s' } };
  const { text } = mendableOf(load(`#/play?json=${encodeURIComponent(JSON.stringify(file))}&v=1`));
  expect(text).toBe(JSON.stringify(file, null, 2));
});

test.each(['', 'hello', json({ version: 2 }), '#/play?z=!&v=1', '#/play?url=https://example.org/a.json'])(
  'no edit would help %j',
  (text) => expect(mendableOf(load(text))).toBeNull(),
);
