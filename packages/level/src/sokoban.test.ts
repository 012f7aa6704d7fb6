import { expect, test } from 'vitest';
import { allErrors, load, loadRows, newDraft, propose } from './index.ts';
import { errorsOf, ROWS } from './testing/samples.ts';

const STEP = ['  ####', '###  #', '#@$ .#', '#    #', '######'];
const STEP_ROOM = ['######', '###..#', '#@$..#', '#....#', '######'];
const NOOK = ['#####', '#+$ ###', '# * $.#', '#   ###', '#####'];
const NOOK_ROOM = ['#######', '#@$.###', '#.$.$.#', '#...###', '#######'];
const [step, nook] = [STEP.join('\n'), NOOK.join('\n')];
const slcLevel = (id, rows, space = '\n    ') =>
  `<Level Id="${id}" Width="7" Height="5">${rows.map((row) => `${space}<L>${row}</L>`).join('')}${space}</Level>`;
const slc = (levels) =>
  `<?xml version="1.0" encoding="ISO-8859-1"?>\n<SokobanLevels>\n<Title>Nuts &amp; bolts</Title>\n<LevelCollection Copyright="Ann">\n${levels}\n</LevelCollection></SokobanLevels>`;
const roomsOf = (input) => propose(load(input)).content.levels;
const guessesOf = (input) => propose(load(input)).guesses.map(({ type }) => type);

test.each([
  ['plain text', step, 'plain'],
  [
    'a margin, CRLF and a fence',
    `\`\`\`\r\n${step.replace(/^/gm, '   ').replaceAll('\n', '\r\n')}\r\n\`\`\``,
    'plain',
  ],
  ['hyphens for floor', step.replaceAll(' ', '-'), 'plain'],
  ['underscores for floor', step.replaceAll(' ', '_'), 'plain'],
  ['non-breaking spaces', step.replaceAll(' ', '\u00a0'), 'plain'],
  ['letters for the player and boxes', step.replace('@$', 'pb'), 'plain'],
  ['notes', `[Set 1]\n; Level #1\n\n${step}\nAuthor: Ann\nSolution: RR`, 'plain'],
  ['runs on one line', '2-4#|3#2-#|#@$-.#|#4-#|6#', 'run-length'],
  ['runs on several lines', '2-4#|3#2-#|\n#@$-.#\n#2(2-)#|3(##)', 'run-length'],
  ['XML', slc(slcLevel(1, STEP)), 'slc'],
  ['XML on one line', slc(slcLevel(1, STEP, '')).replaceAll('\n', ''), 'slc'],
])('a level in %s is named in one message, and opens in place', (_name, text, form) => {
  expect(errorsOf(text)).toEqual([{ code: 'sokoban', form, count: 1, place: {} }]);
  expect(allErrors(loadRows(text, newDraft()))).toMatchObject([{ code: 'sokoban' }]);
  expect(propose(load(text)).content).toMatchObject({ pack: null, levels: [{ rows: STEP_ROOM }] });
});

test.each([
  ['comments above', `; Nuts & bolts\n; Author: Ann\n\n; One\n\n${step}\n\n; Two\n\n${nook}\n`],
  ['titles below', `Title: Nuts & bolts\nAuthor: Ann\n\n${step}\nTitle: One\n\n${nook}\nTitle: Two\n`],
  ['titles above', `Collection: Nuts & bolts\nAuthor: Ann\nTitle: One\n${step}\nTitle: Two\n${nook}`],
  ['XML', slc(slcLevel('One', STEP) + slcLevel('Two', NOOK))],
])('a collection with %s becomes a pack', (_name, text) => {
  expect(errorsOf(text)).toMatchObject([{ code: 'sokoban', count: 2 }]);
  expect(propose(load(text)).content).toMatchObject({
    pack: { title: 'Nuts & bolts', author: 'Ann' },
    levels: [
      { title: 'One', author: 'Ann', rows: STEP_ROOM },
      { title: 'Two', author: 'Ann', rows: NOOK_ROOM },
    ],
  });
});

test('a collection may name each level below it, or give each one line', () => {
  expect(roomsOf(`${step}\n; 1\n\n${nook}\n; 2`).map(({ title }) => title)).toEqual(['1', '2']);
  const lines = `${STEP.join('|')}\n${NOOK.join('|')}`.replaceAll(' ', '-');
  expect(roomsOf(lines).map(({ rows }) => rows)).toEqual([STEP_ROOM, NOOK_ROOM]);
});

test('a file in an older code page is still named, and its lost letters are owned up to', () => {
  const bytes = Buffer.from(slc(slcLevel('Café', STEP)), 'latin1');
  expect(errorsOf(bytes)).toMatchObject([{ code: 'sokoban' }]);
  expect(guessesOf(bytes)).toContain('unreadable-letters');
});

test('every change is listed', () => {
  const wide = ['#'.repeat(70), `#@$.${' '.repeat(65)}#`, '#'.repeat(70)].join('\n');
  expect(guessesOf(STEP.with(0, '######').join('\n'))).toEqual(['goals-to-floor', 'no-door-yet']);
  expect(guessesOf(step)).toContain('outside-to-wall');
  expect(propose(load(wide))).toBeNull();
  expect(propose(load(`${wide}\n\n${`${step}\n\n`.repeat(1002)}`)).guesses.slice(-2)).toMatchObject([
    { type: 'too-large-left-out', count: 1 },
    { type: 'too-many-left-out', count: 2 },
  ]);
});

test('a number above a board is its title, and a board that a stray sign breaks is pointed out', () => {
  expect(roomsOf(`#1\n${step}`)).toMatchObject([{ title: '#1', rows: STEP_ROOM }]);
  const { guesses } = propose(load(`${step}\n\n${NOOK.with(3, '# ? ###').join('\n')}`));
  expect(guesses.at(-1)).toMatchObject({ type: 'odd-board', place: { level: { number: 2 } } });
});

test('a small level grows only to the right and below, and one that leaks is not filled', () => {
  expect(roomsOf('#####\n#@$.#\n#####')[0].rows).toEqual(['#####', '#@$.#', '#####', '#####', '#####']);
  expect(roomsOf(STEP.with(3, '     #').join('\n'))[0].rows[3]).toBe('.....#');
});

test.each([
  ['a room with crates', ['######', '#    #', 'D@$ .#', '#    #', '######'], []],
  ['a room with no door', ROWS.with(2, '#.$.@.#'), ['no-door']],
  ['one with spaces for floor', ['#####', '#   #', '#@$ #', '#   #', '#####'], ['no-door']],
  ['one with other pieces', ['#####', '# B #', '#@$.#', '#   #', '#####'], ['no-door']],
  ['a stray star', ROWS.with(2, '#.*.@.#'), ['unknown-glyph', 'no-door']],
])('%s is not taken for Sokoban', (_name, rows, codes) => {
  expect(errorsOf(rows.join('\n')).map(({ code }) => code)).toEqual(codes);
});
