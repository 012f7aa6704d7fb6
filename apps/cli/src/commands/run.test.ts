import { expect, test } from 'vitest';
import { command, fileWith, jsonLines, LEVEL, ROWS } from '../testing/command.ts';

test('prints the state after the given moves, skipping refused ones', async () => {
  expect(jsonLines(await command(['run', fileWith(LEVEL), '--moves', 'L, l', '--json']))).toEqual([
    {
      status: 'playing',
      time: 5,
      donuts: 5,
      homer: { x: 4, y: 3 },
      rows: ['#######', '#.....#', 'DJJ...#', '#.....#', '#######'],
      fuses: [
        { x: 2, y: 3, at: 10 },
        { x: 3, y: 3, at: 10 },
      ],
    },
  ]);
});

test("plays each level's solution, or nothing, unless moves are given", async () => {
  const pack = fileWith({ levels: [LEVEL, { rows: ROWS }] });
  expect(jsonLines(await command(['run', pack, '--json']))).toMatchObject([
    { status: 'escaped' },
    { time: 0 },
  ]);
  expect(jsonLines(await command(['run', pack, '--json', '--moves', '']))).toMatchObject([
    { time: 0 },
    { time: 0 },
  ]);
});

test('a lost game is work done, and the text says why it was lost', async () => {
  const { status, lines } = await command(['run', fileWith({ levels: [LEVEL] }), '--moves', 'lududuuu']);
  expect(status).toBe(0);
  expect(lines[0]).toBe('level 1 "Two of a kind"');
  expect(lines.at(-1)).toMatch(/^Homer was killed at 10 s by the blast of Jupiter/);
});

test('a bad move string is named with its position', async () => {
  const { status, out, err } = await command(['run', fileWith(LEVEL), '--moves', 'll0r']);
  expect([status, out, err]).toEqual([1, '', 'error: --moves: position 3: A count cannot be zero.\n']);
});
