import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allWarnings, load, makeLink, separateLinks } from './index.ts';
import { contentOf, errorsOf, FULL, json, ROWS } from './testing/samples.ts';

const BASE = 'https://example.org/game/';
const content = contentOf(json(FULL));
const Z = makeLink(content, BASE);
const JSON_LINK = `${BASE}#/play?json=${encodeURIComponent(JSON.stringify(FULL))}&v=1`;
const unversioned = (link) => link.replace('&v=1', '');
const folded = (text, width, fold) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(fold);

const SURROUNDINGS = [
  ['a time on the next line', (link) => `${link}\n14:32`],
  ['a time after it', (link) => `${link} 9:05 PM`],
  ['a name and a time around it', (link) => `[14:31] Ann: ${link}\n[14:32] Bob: 3 tries!`],
  ['a count of reactions', (link) => `${link}\n2\n👍`],
  ['a remark', (link) => `${link} good luck, Tom & Jerry`],
  ['a signature', (link) => `${link}\n\n-- \nAnn\nhttps://example.org/watch?a=1&v=5`],
  ['a rule of tildes', (link) => `${link}\n~~~~~\nAnn`],
  ['a reply', (link) => `On Monday, Ann wrote:\n> Try ${folded(link, 60, '\n> ')}\n>\n> Ann\n\nThanks!`],
  ['a reply to a reply', (link) => `> > ${folded(link, 31, '\r\n> > ')}`],
  ['tight quote marks', (link) => `>>${folded(link, 9, '\n>>')}`],
  ['bars for quote marks', (link) => `| ${folded(link, 40, '\n| ')}`],
  ['a reply joined into one line', (link) => folded(link, 72, ' > ')],
  ['quoted-printable', (link) => folded(link.replaceAll('=', '=3D'), 75, '=\r\n')],
  ['Markdown that shows it too', (link) => `[${link}](${link})`],
  ['Markdown that shows its start', (link) => `[${link.slice(0, 60)}…](${link} "Room")`],
  ['a Markdown reference', (link) => `[room]: <${link}>`],
  ['Markdown escapes', (link) => link.replace(/[-_&=]/g, '\\$&')],
  ['bold', (link) => `**${link}**`],
  ['italics', (link) => `_${link}_`],
  ['a spoiler', (link) => `||${link}||`],
  ['inline code', (link) => `Open \`${link}\`, then 3 moves.`],
  ['a label after a bar', (link) => `<${link}|room 2>`],
  ['its copy in angle brackets', (link) => `${link}<${link}>`],
  ['HTML', (link) => `<a href="${link.replace('&', '&#38;')}">Room 1</a>`],
  ['HTML breaks', (link) => folded(link, 50, '<wbr>')],
  ['marks of direction', (link) => `\u200e${folded(link, 50, '\u2060')}\u200f`],
  ['Polish quotes', (link) => `„${link}”.`],
  [
    'a redirector',
    (link) => `https://safe.example.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
  ],
  [
    'a folded redirector',
    (link) => folded(`https://safe.example.com/?q=${encodeURIComponent(link)}&sa=D`, 37, '\n> '),
  ],
];

describe.each([
  ['z', Z],
  ['json', JSON_LINK],
  ['unversioned z', unversioned(Z)],
  ['unversioned json', unversioned(JSON_LINK)],
])('a %s link', (_form, link) => {
  test.each(SURROUNDINGS)('with %s', (_name, surround) => {
    expect(contentOf(surround(link))).toEqual(content);
    expect(allWarnings(load(surround(link)))).toEqual([]);
  });
});

test.each(SURROUNDINGS)('a replay and an address survive %s', (_name, surround) => {
  const url = 'https://files.example.org/rooms/my_first-room.json';
  const plain = contentOf(json());
  const replay = load(surround(makeLink(plain, BASE, { moves: FULL.solution })));
  expect([replay.content, replay.link.moves, replay.warnings]).toEqual([plain, FULL.solution, []]);
  expect(load(surround(`${BASE}#/play?url=${encodeURIComponent(url)}&v=1`)).link.data).toBe(url);
});

test('a link may be folded anywhere', () => {
  const anyFold = fc.constantFrom('\n', '\r\n', '\n> ', ' \n>> ', '\n\n', '\n\t');
  const links = fc.constantFrom(Z, JSON_LINK, makeLink(content, BASE, { moves: FULL.solution }));
  fc.assert(
    fc.property(links, fc.integer({ min: 1, max: 90 }), anyFold, (link, width, fold) => {
      expect(contentOf(`${folded(link, width, fold)}\n14:32`)).toEqual(content);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['a time that an address bar has joined to it', `${Z}14:32`],
  ['a time that an address bar has escaped', `${Z}%2014:32`],
  ['quote marks that an address bar has escaped', `${Z.slice(0, 90)}%20%3E%20${Z.slice(90)}`],
  ['its halves in two messages', `Ann: ${Z.slice(0, 150)}\n14:32\nAnn: ${Z.slice(150)}\n14:33`],
  ['typed JSON and a remark', `${BASE}#/play?json=${JSON.stringify(FULL)}\n14:32`],
])('a link opens with %s', (_name, text) => {
  expect(contentOf(text)).toEqual(content);
});

test('a value that nothing closes takes none of the words after it', () => {
  const [url, moves] = [
    `${BASE}#/play?url=https://example.org/a.json`,
    `${unversioned(Z)}&moves=lrurl\nrd5l`,
  ];
  for (const after of ['\n14:32', ' good luck', '.\nAnn', '\n2']) {
    expect(load(url + after).link.data).toBe('https://example.org/a.json');
    expect(load(moves + after).link.moves).toBe(FULL.solution);
  }
});

describe.each([
  ['z', unversioned(Z)],
  ['json', unversioned(JSON_LINK)],
  ['typed json', `${BASE}#/play?json=${JSON.stringify(FULL)}`],
])('the moves that end a %s link', (_form, link) => {
  test.each(['nice one', 'gg', 'xD', 'xd', 'ur turn', 'u there?', 'pull it', '10x'])(
    'take nothing of "%s"',
    (remark) => {
      for (const gap of ['\n', '\r\n', ' '])
        expect(load(`${link}&moves=lrur${gap}${remark}`).link.moves).toBe('lrur');
    },
  );

  test.each([
    ['spaced', `${link}&moves=l r u 2r`, 'lru2r'],
    ['in Polish letters', `${link}&moves=lpgp\nlpd5l`, 'lpgplpd5l'],
    ['folded with it', `${link.slice(0, 90)}\n${link.slice(90)}&moves=lrurlrd\n5l\ngg`, 'lrurlrd5l'],
  ])('may be %s', (_name, text, moves) => {
    expect(load(text)).toMatchObject({ errors: [], link: { moves } });
  });
});

describe('several links', () => {
  const linkTo = (title) => makeLink(contentOf(json({ title, rows: ROWS })), BASE);
  const [A, B, C] = ['A', 'B', 'C'].map(linkTo);
  const titles = (text) => separateLinks(text).map((link) => load(link).content?.levels[0].title);

  test.each(SURROUNDINGS)('are each found once with %s', (_name, surround) => {
    expect(titles([A, B].map(surround).join('\n'))).toEqual(['A', 'B']);
    expect(separateLinks(surround(A))).toEqual([surround(A)]);
  });

  test.each([
    ['with nothing between them', A + B + C, ['A', 'B', 'C']],
    ['quoted again below', `${A} ${B}\n> ${A}`, ['A', 'B']],
    ['after a copy that was cut', `${A.slice(0, -30)}\n${A} ${B}`, ['A', 'B']],
    ['after another that was cut', `${C.slice(0, -12)}\n${A}`, ['A', undefined]],
    ['to a room and to its replay', `${A} ${A.replace('&v=', '&moves=l&v=')}`, ['A', 'A']],
    ['inside a level', json({ title: 'Own', rows: ROWS, description: `${A} ${B}` }), ['Own']],
  ])('%s', (_name, text, expected) => {
    expect(titles(text)).toEqual(expected);
  });
});

test('a later version is still told apart from a time', () => {
  expect(errorsOf(`${Z.replace('v=1', 'v=12')}\n14:32`)).toMatchObject([
    { code: 'newer-version', version: 12 },
  ]);
});

test('a cut link takes nothing from the words after it', () => {
  const cut = Z.slice(0, -60);
  expect(load(`${cut}\n14:32 see you`)).toMatchObject({
    errors: [{ code: 'link-cut-short' }],
    source: load(cut).source,
  });
});

describe('a replay link', () => {
  const replay = (tail) => load(`${unversioned(makeLink(contentOf(json()), BASE))}&moves=${tail}`);
  test.each([
    ['lrq5l&v=1', { code: 'move-character', place: { path: ['moves'], position: 3 } }],
    ['lr?5l&v=1', { code: 'move-character', character: '?' }],
    ['lr#5l&v=1', { code: 'move-character', character: '#' }],
    ['lrurlrd5', { code: 'move-trailing-count' }],
  ])('with the moves %s is an error', (tail, error) => {
    expect(replay(tail).errors).toMatchObject([error]);
  });

  test.each([
    ['lrurlrd5l&v=1', []],
    ['lrurlrd5l', []],
    ['lru&v=1', []],
    ['lru', [{ code: 'replay-unfinished' }]],
    ['lruurlrd5l&v=1', [{ code: 'replay-astray', move: 4 }]],
  ])('with the moves %s opens, and warns of %j', (tail, warnings) => {
    expect(replay(tail)).toMatchObject({ content: { levels: [{ rows: ROWS }] }, warnings });
  });

  test('whose room is damaged as well says both', () => {
    const codes = errorsOf(`${Z.slice(0, 90)}${Z.slice(95, -4)}&moves=q&v=1`).map(({ code }) => code);
    expect(codes).toEqual(['link-damaged', 'move-character']);
  });
});
