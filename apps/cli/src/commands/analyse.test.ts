import { expect, test } from 'vitest';
import { command, fileWith, jsonLines, NO_HOMER } from '../testing/command.ts';

/** The crate at (6,3) can be walked round, and Mars is scenery. */
const ROOM = {
  rows: ['#########', '#......M#', 'DJ.J.$@.#', '#.......#', '#########'],
  rules: { donuts: 0 },
  idea: ['pushed@4,3', 'pushed:crate'],
};
const analyse = (content, ...options) =>
  command(['analyse', fileWith(content), '--seconds', '600', ...options]);

test('it prints the keys of solve, the idea, the pieces and the difficulty', async () => {
  const [found] = jsonLines(await analyse(ROOM, '--json'));
  const [solved] = jsonLines(await command(['solve', fileWith(ROOM), '--json']));
  expect(found).toEqual({
    ...{ verdict: 'solved', moves: expect.any(String), time: solved.time, optimal: true },
    idea: [
      { event: 'pushed@4,3', needed: true },
      { event: 'pushed:crate', needed: false, moves: expect.any(String), time: solved.time },
    ],
    pieces: [
      { x: 8, y: 2, kind: 'mars', matters: false },
      { x: 2, y: 3, kind: 'jupiter', matters: true },
      { x: 4, y: 3, kind: 'jupiter', matters: true },
      { x: 6, y: 3, kind: 'crate', matters: true },
    ],
    difficulty: 1,
  });
  const [end] = jsonLines(await command(['run', fileWith(ROOM), '--json', '--moves', found.idea[1].moves]));
  expect([end.status, end.rows[2][5]]).toEqual(['escaped', '$']);
});

test('a room with no escape needs every event, and has no difficulty', async () => {
  const rows = ['########', '###.####', 'DJ..@$$#', '###.####', '########'];
  const [found] = jsonLines(await analyse({ rows, idea: ['lit'] }, '--json'));
  expect(found).toMatchObject({ verdict: 'unsolvable', idea: [{ needed: true }], difficulty: null });
  expect(found.pieces.map(({ matters }) => matters)).toEqual([false, false, false]);
});

test('what time leaves open is null', async () => {
  const run = await command(['analyse', fileWith(ROOM), '--json', '--seconds', '1'], { uptime: 2 });
  const [found] = jsonLines(run);
  expect([found.idea[0].needed, found.pieces[0].matters, found.difficulty]).toEqual([null, null, null]);
});

test('for people, it tells the story, with the events to put in an idea', async () => {
  const { lines } = await analyse({ title: 'Pack', levels: [{ ...ROOM, title: 'One' }] });
  expect(lines).toEqual([
    'level 1 "One":',
    expect.stringMatching(/^ {2}Escapable in \d+ s \(best possible\)/),
    '  Difficulty: 1 of 10 (an estimate)',
    '  The story of that escape:',
    '    Homer pushes this Jupiter into place [pushed@4,3]',
    '    This pair blows the door [lit@2,3 lit@4,3]',
    '  The idea:',
    '    pushed@4,3: needed (proved)',
    expect.stringMatching(/^ {4}pushed:crate: can be skipped in \d+ s: \w+$/),
    '  Pieces:',
    '    Matter (proved): jupiter (2,3), jupiter (4,3), crate (6,3)',
    '    Change nothing (proved): mars (8,2)',
  ]);
});

test.each([
  [NO_HOMER, 'no Homer'],
  [{ ...ROOM, idea: ['pushed@3,3'] }, 'No item starts at 3,3'],
])('an invalid level is an error', async (level, cause) => {
  expect(await analyse(level)).toMatchObject({ status: 1, out: '', err: expect.stringContaining(cause) });
});
