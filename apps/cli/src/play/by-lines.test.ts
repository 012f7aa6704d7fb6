import { standardRoom } from '@critical-mass/campaign';
import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { command, endless, fileWith, LEVEL, ROWS, SOLUTION } from '../testing/command.ts';

const play = (stdin, level = LEVEL) => command(['play', fileWith(level)], { stdin });

test('plays the standard room by default', async () => {
  const { rows, solution } = standardRoom();
  const { status, out, lines } = await command(['play'], { stdin: solution });
  expect(status).toBe(0);
  expect(out).toContain(rows.join('\n'));
  expect(lines.at(-1)).toMatch(/^Escaped in \d+ s\.$/);
});

test('shows the room, the clock, the donuts and the countdowns after a line', async () => {
  expect((await play('l x\n')).lines.slice(-10)).toEqual([
    '#######',
    '#.....#',
    'DJJ@..#',
    '#.....#',
    '#######',
    'Time 5 of 600 s   Donuts 4',
    'Jupiter at (2,3) explodes in 5 s.',
    'Jupiter at (3,3) explodes in 5 s.',
    'Donut at (4,3) explodes in 20 s.',
    'Homer is still in the room after 5 s.',
  ]);
});

test.each([
  ['up\n', 1],
  ['\ufeffGóra, lewo\r\n2 left\r\n', 4],
  ['u\nl\nundo\n', 1],
  ['u l undo UNDO redo', 1],
  ['u\nrestart\n', 0],
  ['u\nrestart\nundo\n', 1],
  ['u quit l\nl\n', 1],
  ['help\n\n', 0],
])('%j leaves the clock at %i', async (typed, time) => {
  const { lines, err } = await play(typed);
  expect([lines.at(-1), err]).toEqual([`Homer is still in the room after ${time} s.`, '']);
});

test('a bad line is reported with its position, moves nothing, and the game goes on', async () => {
  const { status, lines, err } = await play(`\nu undo l?\n${SOLUTION}`);
  expect(err).toMatch(/^error: line 2, position 9: "\?" is not a move/);
  expect([status, lines.at(-1)]).toEqual([0, 'Escaped in 16 s.']);
});

test('counts lines and reads letters across the ends of chunks', async () => {
  const bytes = [...Buffer.from('góra\r\n?\r\n')].map((byte) => Buffer.of(byte));
  expect((await play(Readable.from(bytes, { objectMode: false }))).err).toMatch(/^error: line 2, [^\n]*\n$/);
});

test('refuses a line of too many commands, and a line without end', async () => {
  expect((await play('60000u undo 60000u')).err).toContain('more than 100,000 commands');
  expect(await play(endless(' '))).toMatchObject({ status: 1, err: expect.stringContaining('8 MiB') });
});

test('says why a command is refused', async () => {
  const { out } = await play('undo\nll\nxx\n');
  expect(out).toContain('There is nothing to undo.');
  expect(out).toContain('Jupiter will not move: Jupiter is behind it.');
  expect(out).toContain('There is already a donut here.');
});

test('ends with why the game was lost, unless that is undone', async () => {
  expect((await play('lududu\nl\nhelp')).lines.at(-1)).toMatch(/^Homer was killed at 10 s/);
  expect((await play('ud', { rows: ROWS, rules: { timeLimit: 2 } })).lines.at(-1)).toMatch(/^Time ran out/);
  expect((await play(`lududu\nrestart\n${SOLUTION}`)).lines.at(-1)).toBe('Escaped in 16 s.');
});

test('plays a pack in order, and ends without waiting for more input', async () => {
  const stdin = new PassThrough();
  stdin.write(`${SOLUTION}uuu\n${SOLUTION}\n`);
  const { lines } = await play(stdin, { levels: [LEVEL, { rows: ROWS, author: 'Lisa' }] });
  expect(lines.filter((line) => /^(Level|Escaped)/.test(line))).toEqual([
    'Level 1 of 2: Two of a kind',
    'Escaped in 16 s.',
    'Level 2 of 2: Untitled room, by Lisa',
    'Escaped in 16 s.',
  ]);
});

test('tells of changed rules and kinds, even one that only a blast can make', async () => {
  const kinds = { jupiter: { becomes: 'pluto' }, pluto: { glyph: 'P', touch: 'push', seconds: 8 } };
  const { out } = await play('', { rows: ROWS, rules: { stepTime: 2 }, kinds });
  expect(out).toContain('A step takes 2 s.');
  expect(out).toMatch(/Changed: J Jupiter: .*turns it into Pluto/);
  expect(out).toContain('New: P Pluto: Pushed in 8 s.');
  expect(out).not.toContain('Beer');
});
