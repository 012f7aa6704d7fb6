import { newDraft } from '@critical-mass/level';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { eraseEverything, fillStorage, openTab, room } from './testing/tabs.ts';

beforeEach(eraseEverything);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const rename = (tab, title) => tab.amend(tab.rooms, 'a', ({ level }) => ({ level: { ...level, title } }));
const pack = { pack: { title: 'Pack', author: '' }, levels: [{ ...newDraft(), title: 'new' }] };

async function tabWithRooms() {
  const tab = await openTab();
  for (const id of ['a', 'b']) await (await tab.edit(id)).save(room(id));
  await tab.setDeleted(tab.rooms, 'b', true);
  return tab;
}

async function renameEditAndDelete(tab) {
  await rename(tab, 'renamed');
  await (await tab.edit('a')).save(room('edited'));
  await tab.setDeleted(tab.rooms, 'a', true);
}

const ACTS = [
  ['an import', (tab) => tab.importRooms(pack), ['a', 'new'], ['b']],
  ['a rename', (tab) => rename(tab, 'renamed'), ['renamed'], ['b']],
  ['a deletion', (tab) => tab.setDeleted(tab.rooms, 'a', true), [], ['a', 'b']],
  ['bringing back', (tab) => tab.setDeleted(tab.rooms, 'b', false), ['a', 'b'], []],
  ['a run of changes by several writers', renameEditAndDelete, [], ['b', 'edited']],
];
const DESTROYING = [
  'deleting for good',
  async (tab) => tab.rooms.destroy(await tab.rooms.get('b')),
  ['a'],
  [],
];

test.each([...ACTS, DESTROYING])('%s is reported, shown and retried', async (_, act, live, deleted) => {
  const tab = await tabWithRooms();
  const makeSpace = fillStorage({ local: true });
  await act(tab);
  await tab.retryUnsaved();
  expect(tab.unsavedTopics()).toEqual(['rooms']);
  expect([await tab.titles(), await tab.titles(true)]).toEqual([live, deleted]);
  makeSpace();
  await tab.retryUnsaved();
  expect([tab.unsavedTopics(), tab.recoveries.getState()]).toEqual([[], 1]);
  const next = await openTab();
  expect([await next.titles(), await next.titles(true)]).toEqual([live, deleted]);
});

test.each(ACTS)(
  '%s that the database refused is finished at the next visit',
  async (_, act, live, deleted) => {
    const tab = await tabWithRooms();
    const makeSpace = fillStorage();
    await act(tab);
    makeSpace();
    const next = await openTab();
    expect([await next.titles(), await next.titles(true)]).toEqual([live, deleted]);
  },
);

test('a retry never replaces what another tab has stored since', async () => {
  const [tab, other] = [await tabWithRooms(), await openTab()];
  const makeSpace = fillStorage({ local: true });
  await rename(tab, 'refused');
  tab.writeLocal('game.x', 'refused');
  makeSpace();
  await rename(other, 'stored');
  other.writeLocal('game.x', 'stored');
  await tab.retryUnsaved();
  expect([await other.titles(), tab.readLocal('game.x')]).toEqual([['refused', 'stored'], 'stored']);
});

test('refused games and settings read back, and are retried without anyone asking', async () => {
  const tab = await openTab();
  const makeSpace = fillStorage({ local: true });
  for (const key of ['game.x', 'game.y', 'settings']) expect(tab.writeLocal(key, { key })).toBe(false);
  tab.removeLocal('game.y');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tab.unsavedTopics()).toEqual(['games', 'settings']);
  expect([tab.localKeys('game.'), tab.readLocal('game.x')]).toEqual([['game.x'], { key: 'game.x' }]);
  makeSpace();
  await vi.advanceTimersByTimeAsync(15_000);
  expect(tab.unsavedTopics()).toEqual([]);
  expect((await openTab()).localKeys('').sort()).toEqual(['game.x', 'settings']);
});

test('a refused restore claims nothing, the second time either', async () => {
  const backup = await (await tabWithRooms()).makeBackup();
  eraseEverything();
  const tab = await openTab();
  fillStorage({ local: true });
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await tab.tellRestore(backup)).toBe(
      'Storage is full or blocked, so 2 rooms could not be saved yet.',
    );
});

test('a room that another tab has brought back is not deleted for good', async () => {
  const [tab, other] = [await tabWithRooms(), await openTab()];
  const listed = await tab.rooms.get('b');
  await other.setDeleted(other.rooms, 'b', false);
  await tab.rooms.destroy(listed);
  expect(await tab.titles()).toEqual(['a', 'b']);
});

test.each([
  ['an import', (tab) => tab.importRooms(pack)],
  ['a setting', (tab) => tab.writeLocal('settings', {})],
  ['a game', (tab) => tab.writeLocal('game.x', {})],
])('%s asks once for persistent storage, and looking does not', async (_, save) => {
  const persist = vi.fn(() => Promise.resolve(false));
  Object.defineProperty(navigator, 'storage', { value: { persist }, configurable: true });
  const tab = await openTab();
  await tab.titles();
  expect(persist).not.toHaveBeenCalled();
  await save(tab);
  await save(tab);
  expect([persist.mock.calls.length, tab.isPersistent.getState()]).toEqual([1, false]);
});
