import { describe, expect, test } from 'vitest';
import { version } from '../../../package.json';
import { command, fileWith, jsonLines, LEVEL, ROWS } from './testing/command.ts';
import { atTerminal } from './testing/terminal.ts';

test('--version and --help answer on standard output', async () => {
  expect(await command(['--version'])).toMatchObject({ status: 0, out: `${version}\n`, err: '' });
  const help = await command(['--help']);
  expect(help).toMatchObject({ status: 0, err: '' });
  for (const name of ['serve', 'play', 'run', 'check', 'solve', 'generate', 'link', 'export']) {
    expect(help.out).toContain(`\n  ${name} `);
    expect((await command([name, '--help'])).out).toContain(`Usage: critical-mass ${name}`);
  }
});

test.each([
  ['chek', 'Did you mean check?'],
  ['run', "missing required argument 'input'"],
  ['run a b', 'too many arguments'],
  ['run a --mvoes l', 'Did you mean --moves?'],
  ['play -', 'Standard input carries the moves'],
  ['serve --port 65536', 'from 0 to 65535'],
  ['--port 8o', 'from 0 to 65535'],
  ['solve a --seconds 0', 'number of seconds above 0'],
  ['solve a --seconds -1', 'number of seconds above 0'],
  ['solve a --seconds soon', 'number of seconds above 0'],
  ['solve a --seconds Infinity', 'number of seconds above 0'],
  ['generate --seed 1.5', 'A seed is a whole number'],
  ['generate --seed -1', 'A seed is a whole number'],
  ['generate --seed 9007199254740992', 'A seed is a whole number'],
  ['generate --difficulty brutal', 'easy, medium, hard'],
  ['link a --base localhost:1600', 'Give a whole address'],
])('"%s" is wrong usage', async (line, message) => {
  const result = await command(line.split(' '));
  expect(result).toMatchObject({ status: 2, out: '' });
  expect(result.err).toContain(message);
});

describe("users' text cannot steer the terminal", () => {
  const NASTY = 'a\x1b]0;b\x07\x9b2J\x7f\u202e\u2028\r';
  // eslint-disable-next-line no-control-regex
  const STEERING = /[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\u2028]/;
  const level = {
    ...LEVEL,
    title: NASTY,
    author: NASTY,
    description: NASTY,
    kinds: { jupiter: { name: NASTY } },
    [NASTY]: 1,
  };

  test.each(['play', 'run', 'check', 'check --json', 'solve', 'export'])('in %s', async (line) => {
    const file = fileWith({ title: NASTY, levels: [level] }, NASTY);
    const { status, out, err } = await command([...line.split(' '), file], { stdin: `help\nll\n${NASTY}` });
    expect(status).toBe(0);
    expect(out).toContain('\\u001b');
    expect(out + err).not.toMatch(STEERING);
  });

  test.each([[[NASTY]], [['run', NASTY]], [['run', `--${NASTY}`]]])('in the error for %j', async (args) => {
    const { err } = await command(args);
    expect(err).toContain('\\u001b');
    expect(err).not.toMatch(STEERING);
  });

  test('in the full-screen game', async () => {
    const { out } = await atTerminal(['play', fileWith(level)], 'llhxl');
    expect(out).toContain('\\u001b]0;b');
    for (const code of ['\x1b]', '\x07', '\x9b', '\x7f', '\u202e']) expect(out).not.toContain(code);
  });

  test('and JSON still carries it unchanged', async () => {
    const file = fileWith({ title: NASTY, rows: ROWS, [NASTY]: 1 });
    expect(JSON.parse((await command(['export', file])).out).title).toBe(NASTY);
    expect(jsonLines(await command(['check', file, '--json']))[0].warnings[0].message).toContain(NASTY);
  });
});
