import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eraseEverything, openTab, room } from './testing/tabs.ts';

const NOTHING_NEW = 'The backup has nothing new. You already had 1 room, the same or newer.';

beforeEach(eraseEverything);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('two writers of one room both keep their work, and the later one goes on in one copy', async () => {
  const [one, two] = [await openTab(), await openTab()];
  await (await one.edit('a')).save(room('first'));
  const [early, late] = [await one.edit('a'), await two.edit('a')];
  expect(await early.save(room('early'))).toBe('saved');
  expect(await Promise.all([late.save(room('late 1')), late.save(room('late 2'))])).toEqual([
    'copied',
    'copied',
  ]);
  expect(await late.save(room('late 3'))).toBe('saved');
  expect(await one.titles()).toEqual(['early', 'late 3']);
});

test('a write that storage refused is finished by the next tab', async () => {
  const tab = await openTab();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await (await tab.edit('a')).save(room('kept'))).toBe('failed');
  expect(await tab.rooms.list()).toMatchObject({ isStored: false, records: [room('kept')] });
  full.mockRestore();
  expect(await (await openTab()).rooms.list()).toMatchObject({ isStored: true, records: [room('kept')] });
  expect(localStorage.length).toBe(0);
});

test('a damaged record, or one from a later release, hides no other and is never overwritten', async () => {
  const tab = await openTab();
  const later = { version: 2, id: 'b' };
  await (await tab.database()).put('rooms', 'rubbish', 'a');
  await (await tab.database()).put('rooms', later, 'b');
  await (await tab.edit('b')).save(room('sound'));
  expect(await tab.rooms.list()).toMatchObject({ records: [room('sound')], unreadable: ['rubbish', later] });
  expect(JSON.parse(await tab.makeBackup()).rooms).toContainEqual(later);
});

test('a restore adds what is missing, and overwrites nothing newer', async () => {
  vi.setSystemTime(1000);
  const tab = await openTab();
  for (const id of ['edited', 'deleted', 'same']) await (await tab.edit(id)).save(room(id));
  const older = await tab.makeBackup();
  vi.setSystemTime(2000);
  await (await tab.edit('edited')).save(room('edited later'));
  await tab.setDeleted(tab.rooms, 'deleted', true);
  expect(await tab.tellRestore(older)).toBe(
    'Restored 1 room. You already had 2 rooms, the same or newer. Where two versions differed, the other one is under Deleted (1 room).',
  );
  expect(await tab.titles()).toEqual(['deleted', 'edited later', 'same']);
  expect(await tab.titles(true)).toEqual(['edited']);

  const newer = await tab.makeBackup();
  eraseEverything();
  const fresh = await openTab();
  await fresh.restoreBackup(older);
  await fresh.restoreBackup(newer);
  expect([await fresh.titles(), await fresh.titles(true)]).toEqual([
    ['deleted', 'edited later', 'same'],
    ['edited'],
  ]);
});

test.each([
  [
    '{"format":"critical-mass-backup",\n"version":1,"rooms":[',
    { fault: 'damaged', problem: { place: { line: 2 } } },
  ],
  ['{"format":"critical-mass-backup","version":2}', { fault: 'newer' }],
  [`{"rooms":["${'x'.repeat(2000)}"],"version":1,"format":"critical-mass-backup"}`, { unreadable: 1 }],
  ['```json\n{"format":"critical-mass-backup", // mine\n"version":1,"rooms":[7],}\n```', { unreadable: 1 }],
])('edited backup %# is read, or refused with its cause', async (text, result) => {
  const tab = await openTab();
  expect(tab.looksLikeBackup(text)).toBe(true);
  expect(await tab.restoreBackup(text)).toMatchObject(result);
});

test('a room that was changed and deleted elsewhere does not displace the one here', async () => {
  const tab = await openTab();
  await (await tab.edit('a')).save(room('here'));
  const elsewhere = {
    ...(await tab.rooms.get('a')),
    ...room('elsewhere'),
    writer: 'other',
    updatedAt: Date.now() + 1000,
    deletedAt: 1,
  };
  await tab.restoreBackup(JSON.stringify({ format: 'critical-mass-backup', version: 1, rooms: [elsewhere] }));
  expect([await tab.titles(), await tab.titles(true)]).toEqual([['here'], ['elsewhere']]);
});

test('every older backup of one sitting is kept, in any order, and restoring again adds nothing', async () => {
  const tab = await openTab();
  const writer = await tab.edit('a');
  const backups = [];
  for (const title of ['v1', 'v2', 'v3', 'v4']) {
    await writer.save(room(title));
    backups.push(await tab.makeBackup());
  }
  for (const order of ['3012', '0123', '2031', '3210']) {
    eraseEverything();
    const fresh = await openTab();
    for (const index of order) await fresh.restoreBackup(backups[index]);
    for (const backup of backups) expect(await fresh.tellRestore(backup)).toBe(NOTHING_NEW);
    expect([await fresh.titles(), await fresh.titles(true)]).toEqual([['v4'], ['v1', 'v2', 'v3']]);
  }
});

test('two versions of a room in one backup are both kept', async () => {
  const tab = await openTab();
  const versions = ['old', 'new'].map((title, at) => tab.stamped(room(title), { id: 'a', updatedAt: at }));
  await tab.restoreBackup(JSON.stringify({ format: 'critical-mass-backup', version: 1, rooms: versions }));
  expect([await tab.titles(), await tab.titles(true)]).toEqual([['new'], ['old']]);
});

test('a record whose keys come in another order is the same version', async () => {
  const tab = await openTab();
  await (
    await tab.edit('a')
  ).save({ level: { ...room('a').level, author: 'A', solution: 'l' }, unapplied: null });
  const backup = JSON.parse(await tab.makeBackup());
  backup.rooms[0].level = Object.fromEntries(Object.entries(backup.rooms[0].level).reverse());
  expect(await tab.tellRestore(JSON.stringify(backup))).toBe(NOTHING_NEW);
});
