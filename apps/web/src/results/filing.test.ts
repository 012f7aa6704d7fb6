import { commandsIn, makeMoves, readLevel } from '@critical-mass/level';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eraseEverything, openTab } from '../library/testing/tabs.ts';
import { BY_CRATE, ROUND_THE_CRATE } from '../testing/guarded-room.ts';
import { heatOf, judge } from './tally.ts';

beforeEach(eraseEverything);
afterEach(() => vi.useRealTimers());

const ROWS = ['#########', '#.......#', '#.......#', 'DJ.J$.@.#', '#.......#', '#.......#', '#########'];
const GUARD = { title: 'Guard', rows: ROWS, rules: { donuts: 0 }, idea: ['pushed@5,4'] };
const { level } = readLevel(GUARD);
const attempt = (trace, at = 1) => ({ at, duration: 3, trace });
const sending = (attempts, more) => ({
  ...{ sender: 's1', name: 'Owl', sentAt: 10, pack: '', ...more },
  rooms: [{ level, par: 24, rating: null, comment: '', attempts }],
});

async function designerWith(...levels) {
  const tab = await openTab();
  const own = levels.map((each) => tab.stamped({ level: each, unapplied: null }));
  for (const record of own) await tab.rooms.write(record, null);
  const { results } = await import('./records.ts');
  return { ...tab, ...(await import('./filing.ts')), own, filed: async () => (await results.list()).records };
}

test.each([
  ['the same room, renamed', { ...GUARD, title: 'Other' }, true],
  ['a changed room with its title', { ...GUARD, rows: ROWS.with(3, 'D.J.J.@.#') }, true],
  ['a renamed room with one more crate', { title: 'Other', rows: ROWS.with(1, '#$......#') }, true],
  ['another room', { title: 'Other', rows: ROWS.with(3, 'D.@.S.S.#') }, false],
])('results are filed under %s: %#', async (_, room, isFound) => {
  const { fileResults, own, filed } = await designerWith(room);
  await fileResults(sending([attempt('u')]));
  expect(await filed()).toMatchObject([{ roomId: isFound ? own[0].id : null, level: { rows: ROWS } }]);
});

test('a later sending adds to an earlier, in either order, and a repeat adds nothing', async () => {
  const { fileResults, filed } = await designerWith(GUARD);
  const [early, late] = [sending([attempt('u')]), sending([attempt('ul!'), attempt('d', 2)], { sentAt: 20 })];
  const news = [];
  for (const sent of [early, early, late, early, late]) news.push((await fileResults(sent)).isNews);
  expect(news).toEqual([true, false, true, false, false]);
  expect(await filed()).toMatchObject([{ attempts: late.rooms[0].attempts }]);
  await fileResults({ ...early, sender: 's2' });
  expect(await filed()).toHaveLength(2);
});

test('a later sending with no name keeps the name', async () => {
  const { fileResults, filed } = await designerWith(GUARD);
  await fileResults(sending([attempt('u')]));
  await fileResults(sending([attempt('ul')], { name: '', sentAt: 20 }));
  expect(await filed()).toMatchObject([{ name: 'Owl', sentAt: 20 }]);
});

test('one version’s results stay together after a truer copy of the room is imported', async () => {
  const { fileResults, filed, own, rooms, stamped } = await designerWith({ ...GUARD, rules: { donuts: 1 } });
  await fileResults(sending([attempt('u')]));
  await rooms.write(stamped({ level: GUARD, unapplied: null }), null);
  await fileResults(sending([attempt('d')], { sender: 's2' }));
  expect((await filed()).map(({ roomId }) => roomId)).toEqual([own[0].id, own[0].id]);
});

test('results go through a backup', async () => {
  const designer = await designerWith(GUARD);
  await designer.fileResults(sending([attempt('u')]));
  const backup = await designer.makeBackup();
  eraseEverything();
  const fresh = await designerWith();
  await fresh.restoreBackup(backup);
  await fresh.restoreBackup(backup);
  expect(await fresh.filed()).toMatchObject([{ name: 'Owl', roomId: designer.own[0].id }]);
});

test('an escape is flagged if it skips the idea or beats par', () => {
  const spelt = (moves) =>
    attempt(
      commandsIn(moves)
        .map((command) => makeMoves([command]))
        .join(''),
    );
  expect(judge(level, 25, spelt(BY_CRATE))).toMatchObject({ skipped: [], beatsPar: true });
  expect(judge(level, 24, spelt(BY_CRATE)).beatsPar).toBe(false);
  expect(judge(level, 24, spelt(ROUND_THE_CRATE)).skipped).toMatchObject([{ verb: 'pushed' }]);
  expect(judge(level, 24, attempt('u'))).toMatchObject({ skipped: [], beatsPar: false });
});

test('the heat map counts where players undid and gave up', () => {
  const attempts = ['uz', 'uzd!', 'd'].map((trace) => judge(level, null, attempt(trace)));
  expect(heatOf('undid', attempts)).toEqual([{ cell: { x: 7, y: 3 }, count: 2 }]);
  expect(heatOf('gaveUp', attempts)[0]).toEqual({ cell: { x: 7, y: 5 }, count: 2 });
});
