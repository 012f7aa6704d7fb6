import { load } from '@critical-mass/level';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepOpened, recallOpened, useOpened } from './opened-files.ts';

const rows = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
const reload = () => useOpened.setState(new Map(), true);

async function keep(title, length = 0) {
  const text = JSON.stringify({ title, rows });
  const { key, isStored } = await keepOpened(text.padEnd(length), load(text).content);
  return { key, isStored: await isStored };
}

async function titleAt({ key }) {
  await recallOpened(key);
  return useOpened.getState().get(key)?.levels[0].title;
}

beforeEach(() => {
  reload();
  vi.stubGlobal('indexedDB', new IDBFactory());
});
afterEach(() => vi.unstubAllGlobals());

test('a file has one short key, under which it outlives a reload', async () => {
  const [first, again, other] = [await keep('One'), await keep('One'), await keep('Two')];
  expect(first).toEqual({ key: expect.stringMatching(/^\w{1,13}$/), isStored: true });
  expect(again).toEqual(first);
  reload();
  expect([await titleAt(first), await titleAt(other), await titleAt({ key: 'x' })]).toEqual([
    'One',
    'Two',
    undefined,
  ]);
});

test('without storage or Web Crypto it lasts as long as the tab, and says that it is not stored', async () => {
  vi.stubGlobal('indexedDB', undefined);
  vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
  const kept = await keep('One');
  expect([kept.isStored, await titleAt(kept)]).toEqual([false, 'One']);
});

test('the file that was used longest ago makes way', async () => {
  const kept = [];
  for (const title of ['Played again', 'Oldest', 'Newer'])
    kept.push(await keep(title, title === 'Played again' ? 0 : 2 ** 24 - 999));
  reload();
  await titleAt(kept[0]);
  const last = await keep('Last', 9999);
  reload();
  expect([await titleAt(kept[0]), await titleAt(kept[1]), await titleAt(last)]).toEqual([
    'Played again',
    undefined,
    'Last',
  ]);
});
