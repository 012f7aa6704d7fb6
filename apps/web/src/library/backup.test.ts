import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backup as polish } from '../words/pl/backup.ts';
import { eraseEverything, openTab, room } from './testing/tabs.ts';

beforeEach(eraseEverything);
afterEach(() => vi.useRealTimers());

const RUN = {
  room: 'key',
  level: {},
  name: 'Ann',
  playedAt: 1,
  time: 9,
  score: 1,
  moves: 'l',
  isHinted: false,
};
const SCORE = { program: 'snake', level: 'easy', name: 'Ann', playedAt: 1, score: 5 };
const TEXT = { text: '{ "rows": [ half', damage: 'link-cut-short' };
const backupOf = (lists) => JSON.stringify({ format: 'critical-mass-backup', version: 1, ...lists });

test('a text that is being mended goes through a backup', async () => {
  const tab = await openTab();
  await tab.texts.write(tab.stamped(TEXT), null);
  const backup = await tab.makeBackup();
  eraseEverything();
  const fresh = await openTab();
  expect(await fresh.tellRestore(backup)).toBe('Restored 1 text being mended.');
  expect(await fresh.texts.list()).toMatchObject({ isStored: true, records: [TEXT] });
});

test('a restore counts what the person can see, and names each sort', async () => {
  const tab = await openTab();
  const { stamped } = tab;
  const backup = backupOf({
    rooms: [stamped(room('a')), stamped(room('b')), stamped(room('c'), { deletedAt: 1 })],
    runs: [stamped(RUN), stamped(RUN), stamped({ ...RUN, name: 'Old name' }, { deletedAt: 1 })],
    scores: [stamped(SCORE)],
  });
  expect(await tab.tellRestore(backup)).toBe(
    'Restored 2 rooms, 1 score and 1 break-room score. What was deleted in the backup is under Deleted (1 room).',
  );
  expect(await tab.tellRestore(backup, polish)).toBe(
    'W kopii nie ma nic nowego. Masz już 2 pokoje, 1 wynik i 1 wynik z pokoju socjalnego w tej samej lub nowszej wersji.',
  );
});

test('an escape that the hall of fame already shows is not news', async () => {
  const tab = await openTab();
  await tab.WORK.runs.shelf.write(tab.stamped(RUN), null);
  const runs = [tab.stamped(RUN), tab.stamped({ ...RUN, name: 'Bob' })];
  expect(await tab.tellRestore(backupOf({ runs }))).toBe(
    'Restored 1 score. You already had 1 score, the same or newer.',
  );
});

test.each([
  [{}, 'The backup has nothing new.'],
  [{ packs: [7] }, '1 item in the backup could not be read: damaged, or from a newer version.'],
])('a backup of %j claims no more than it did', async (lists, message) => {
  expect(await (await openTab()).tellRestore(backupOf(lists))).toBe(message);
});
