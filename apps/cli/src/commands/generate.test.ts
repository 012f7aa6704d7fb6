import { expect, test } from 'vitest';
import { command, jsonLines } from '../testing/command.ts';

test('prints a level that checks clean, and whose solution escapes', async () => {
  const { status, out, err } = await command(['generate', '--seed', '7', '--difficulty', 'hard']);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  const [checked] = jsonLines(await command(['check', '-', '--json'], { stdin: out }));
  expect(checked).toEqual({ ok: true, errors: [], warnings: [] });
  expect(jsonLines(await command(['run', '-', '--json'], { stdin: out }))[0].status).toBe('escaped');
});

test('is medium by default, and both options change the room', async () => {
  const room = async (line) => (await command(['generate', ...line.split(' ')])).out;
  const plain = await room('--seed 0');
  expect(await room('--seed 0 --difficulty medium')).toBe(plain);
  expect(await room('--seed 0 --difficulty easy')).not.toBe(plain);
  expect(await room('--seed 1')).not.toBe(plain);
});

test('without a seed, says how to get the same room again', async () => {
  const { out, err } = await command(['generate', '--difficulty', 'easy']);
  const options = /--seed \d+ --difficulty easy/.exec(err)[0];
  expect((await command(['generate', ...options.split(' ')])).out).toBe(out);
});

test(
  'a puzzle has an idea, and its style is among the options that bring it back',
  { timeout: 60_000 },
  async () => {
    const { out, err } = await command(['generate', '--style', 'puzzle', '--difficulty', 'easy']);
    expect(JSON.parse(out).idea).not.toEqual([]);
    expect(JSON.parse(out).rows.length).toBeLessThan(10);
    const options = /--seed.*/.exec(err)[0];
    expect((await command(['generate', ...options.split(' ')])).out).toBe(out);
  },
);
