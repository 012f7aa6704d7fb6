import { join } from 'node:path';
import { expect, test } from 'vitest';
import { command, fileWith, folderWith, jsonLines, LEVEL, NO_HOMER } from '../testing/command.ts';

const check = (content) => command(['check', fileWith(content), '--json']);
const finding = (message, place) => ({
  message: expect.stringMatching(message),
  place: expect.stringMatching(place),
});

test('a sound level is ok', async () => {
  expect(await check(LEVEL)).toMatchObject({
    status: 0,
    out: '{"ok":true,"errors":[],"warnings":[]}\n',
    err: '',
  });
});

test('gives one line a level, and lints the valid ones beside an invalid one', async () => {
  const result = await check({ levels: [NO_HOMER, { ...LEVEL, solution: 'l' }, 7] });
  expect(jsonLines(result)).toEqual([
    { ok: false, errors: [finding(/no Homer/, /^level 1 "Nobody"/)], warnings: [] },
    {
      ok: true,
      errors: [],
      warnings: [finding(/does not escape/, /^level 2 "Two of a kind", solution, row 3, column 4$/)],
    },
    { ok: false, errors: [finding(/must be an object/, /^level 3/)], warnings: [] },
  ]);
  expect(result.status).toBe(1);
  expect(result.err).toMatch(/^error: .*no Homer.*\nerror: .*must be an object.*\n$/);
});

test("a pack's own warning is on the first line", async () => {
  const result = await check({ autor: 'Lisa', levels: [LEVEL, LEVEL] });
  expect(result.status).toBe(0);
  expect(jsonLines(result).map((line) => line.warnings)).toEqual([[finding(/"author"/, /autor/)], []]);
});

test("a pack's own error fails every level, and is said once", async () => {
  const result = await check({ title: 7, levels: [LEVEL, LEVEL] });
  expect(jsonLines(result).map((line) => line.ok)).toEqual([false, false]);
  expect(result.err.trim().split('\n')).toHaveLength(1);
});

test.each([
  ['an empty file', () => fileWith('')],
  ['a pack cut short', () => fileWith(JSON.stringify({ levels: [LEVEL, LEVEL, LEVEL] }).slice(0, -9))],
  ['an empty pack', () => fileWith({ levels: [] })],
  ['a missing file', () => join(folderWith({}), 'gone')],
])('%s gives one line', async (_, makeInput) => {
  const result = await command(['check', makeInput(), '--json']);
  expect(result.status).toBe(1);
  expect(jsonLines(result)).toEqual([{ ok: false, errors: [finding(/./, /^/)], warnings: [] }]);
});

test('without --json it sums up each level', async () => {
  const stdin = JSON.stringify({ levels: [{ ...LEVEL, solution: 'l' }, NO_HOMER] });
  expect((await command(['check', '-'], { stdin })).lines).toEqual([
    'standard input: level 1 "Two of a kind": ok, 1 warning',
    expect.stringMatching(/^ {2}warning: .*does not escape/),
    'standard input: level 2 "Nobody": 1 error',
  ]);
});
