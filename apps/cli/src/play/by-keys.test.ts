import { expect, test } from 'vitest';
import { fileWith, LEVEL, ROWS, SOLUTION } from '../testing/command.ts';
import { ARROW, atTerminal } from '../testing/terminal.ts';

const play = (keys, level = LEVEL, terminal = {}) => atTerminal(['play', fileWith(level)], keys, terminal);
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/;

test('an arrow moves, and lit items count down on the board and beside it', async () => {
  const { screen } = await play(ARROW.left + ARROW.right);
  expect(screen).toContain('Time 6 of 600 s   Donuts 5');
  expect(screen).toContain('D J4J4. @ . #');
  expect(screen).toContain('Jupiter at (2,3) explodes in 4 s.');
  expect(screen).toContain('J Jupiter');
});

test.each([
  [' ', 'Time 0 of 600 s   Donuts 4'],
  ['X', 'Time 0 of 600 s   Donuts 4'],
  ['u3lz', 'Time 3 of'],
  ['ul\x7f\x7fy', 'Time 1 of'],
  ['ul0', 'Time 0 of'],
  ['u10l', 'The outer wall is in the way.'],
  ['\x1bu\x15', 'Time 0 of'],
  ['?', 'Space or x'],
  ['hu', 'Time 0 of'],
  ['lududu', 'Homer was killed at 10 s'],
  [SOLUTION, 'Enter finish'],
])('after %j the screen shows "%s"', async (keys, text) => {
  expect((await play(keys)).screen).toContain(text);
});

test.each(['uqu', 'u\x03u', 'u\x04u', 'u'])('%j ends the game and restores the terminal', async (keys) => {
  const listeners = process.listenerCount('SIGTERM');
  const { status, rawModes, out, afterwards } = await play(keys);
  expect({ status, rawModes }).toEqual({ status: 0, rawModes: [true, false] });
  expect(out).toContain('\x1b[?25h');
  expect(afterwards).toMatch(/still in the room after 1 s\.\n$/);
  expect(process.listenerCount('SIGTERM')).toBe(listeners);
});

test('Enter goes on to the next level, but only after an escape', async () => {
  const pack = { levels: [LEVEL, LEVEL] };
  expect((await play('\r', pack)).screen).toContain('Level 1 of 2');
  expect((await play(`${SOLUTION}\r`, pack)).screen).toContain('Level 2 of 2');
  expect((await play(`${SOLUTION}\r${SOLUTION}\rz`, pack)).afterwards).toMatch(/Escaped in 16 s\.\n$/);
});

test('uses colour unless NO_COLOR is set', async () => {
  const level = { rows: ROWS, kinds: { jupiter: { color: '#ff0000' } } };
  expect((await play('l', level)).out).toContain('\x1b[38;5;196mJ');
  expect((await play('lh', level, { env: { NO_COLOR: '1' } })).out).not.toMatch(COLOUR);
});

test.each([
  [80, 24],
  [30, 8],
])('a large room scrolls to keep Homer on a screen of %i × %i', async (columns, height) => {
  const inner = Array(61).fill(`#${'.'.repeat(62)}#`);
  const rows = ['#'.repeat(64), ...inner, `D${'.'.repeat(61)}@#`, '#'.repeat(64)];
  const level = { rows, title: 'Long '.repeat(40), description: 'word '.repeat(400) };
  const lines = (await play('', level, { columns, rows: height })).screen.split('\r\n');
  expect(lines).toHaveLength(height);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
  expect(lines.join('\n')).toContain('. @ #');
});
