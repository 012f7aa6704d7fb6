import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { moveRoom, putBack } from './pack-rooms.ts';
import { eraseEverything, fillStorage, openTab } from './testing/tabs.ts';

beforeEach(eraseEverything);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const BLANK = { title: '', author: '', rooms: [] };

function screenIn(tab, id) {
  const screen = { pack: BLANK, forks: 0 };
  const editing = new tab.Editing(tab.packs, id, BLANK, {
    show: (pack) => Boolean((screen.pack = pack)),
    forked: () => screen.forks++,
  });
  const type = (field, text, how) =>
    editing.save((screen.pack = { ...screen.pack, [field]: screen.pack[field] + text }), how);
  return Object.assign(screen, { editing, type });
}

async function twoScreens() {
  const tab = await openTab();
  const stored = async () =>
    (await tab.packs.list()).records.map(({ title, author }) => `${title}/${author}`).sort();
  return { tab, stored, one: screenIn(tab, 'p'), two: screenIn(await openTab(), 'p') };
}

test('screens that take turns follow each other, and make no copy', async () => {
  const { one, two, stored } = await twoScreens();
  for (const [index, letter] of [...'abcdef'].entries()) {
    const screen = index % 2 === 0 ? one : two;
    await screen.editing.catchUp();
    await screen.type('title', letter);
  }
  expect(await stored()).toEqual(['abcdef/']);
});

test('a clash on one field forks once, and keeps every key of both', async () => {
  const { one, two, stored } = await twoScreens();
  await one.type('title', 'one');
  await Promise.all([two.type('title', 't'), two.type('title', 'w')]);
  await two.type('title', 'o');
  await one.type('title', '!');
  expect([await stored(), one.forks, two.forks]).toEqual([['one!/', 'two/'], 0, 1]);
});

test('a refused save that meets a newer one when retried is not painted over', async () => {
  const { tab, one, two, stored } = await twoScreens();
  const makeSpace = fillStorage({ local: true });
  await one.type('title', 'refused');
  expect(one.editing.state.getState().save).toBe('failed');
  makeSpace();
  await two.type('title', 'stored');
  await one.editing.catchUp();
  await tab.retryUnsaved();
  await one.editing.catchUp();
  expect([one.pack.title, one.forks, one.editing.state.getState().save]).toEqual(['refused', 1, 'saved']);
  expect(await stored()).toEqual(['refused/', 'stored/']);
});

test('typing in different fields, however it interleaves, ends as one pack with every key', async () => {
  const tabs = [await openTab(), await openTab()];
  const fields = ['title', 'author'];
  const step = fc.tuple(fc.nat(1), fc.constantFrom('type', 'type', 'look'), fc.nat(6));
  let packs = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
    const id = `p${packs++}x`;
    const screens = tabs.map((tab) => screenIn(tab, id));
    const typed = { ...BLANK };
    const pending = [];
    for (const [index, [side, act, pause]] of steps.entries()) {
      if (act === 'type') typed[fields[side]] += index;
      pending.push(
        act === 'type' ? screens[side].type(fields[side], index) : screens[side].editing.catchUp(),
      );
      for (let tick = 0; tick < pause; tick++) await new Promise(setImmediate);
    }
    await Promise.all(pending);
    for (const { editing } of screens) await editing.catchUp();
    expect(screens).toMatchObject([0, 1].map(() => ({ pack: typed, forks: 0 })));
    expect((await tabs[0].packs.list()).records.filter((pack) => pack.id.startsWith(`${id}-`))).toEqual([]);
  });
  await fc.assert(property, { numRuns: 60 });
});

describe('a run of typed keys', () => {
  const typeAll = (screen, keys) =>
    Promise.all([...keys].map((key) => screen.type('title', key, { isTyped: true })));

  test.each([
    ['typing pauses', () => vi.advanceTimersByTime(1000)],
    ['the tab is left', () => window.dispatchEvent(new Event('blur'))],
  ])('is one write to the database, when %s', async (_name, end) => {
    const { one, two } = await twoScreens();
    await two.editing.catchUp();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    const typing = typeAll(one, 'word');
    end();
    await typing;
    await two.editing.catchUp();
    expect([put.mock.calls.length, two.pack.title, one.editing.state.getState().save]).toEqual([
      1,
      'word',
      'saved',
    ]);
  });

  test('survives a tab that dies before the pause', async () => {
    void typeAll((await twoScreens()).one, 'word');
    vi.clearAllTimers();
    expect(await (await openTab()).packs.get('p')).toMatchObject({ title: 'word' });
  });

  test('does not wait when localStorage cannot note it', async () => {
    const { one } = await twoScreens();
    vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    expect(await typeAll(one, 'ab')).toEqual(['saved', 'saved']);
  });

  test('does not undo a deletion that follows it', async () => {
    const { tab, one } = await twoScreens();
    const typing = typeAll(one, 'word');
    await tab.setDeleted(tab.packs, 'p', true);
    vi.advanceTimersByTime(1000);
    await typing;
    expect((await tab.packs.list()).records).toMatchObject([
      { title: 'word', deletedAt: expect.any(Number) },
    ]);
  });
});

test.each([
  ['acd', 'abcd'],
  ['acdx', 'abcdx'],
  ['cda', 'cdab'],
  ['cd', 'bcd'],
  ['acdb', 'acdb'],
])('b, taken out of abcd, goes back into %s as %s', (now, expected) => {
  expect(putBack([...now], [...'abcd'], 'b').join('')).toBe(expected);
});

test('moving a room leaves the others, deleted ones too, in their order', () => {
  expect(
    [moveRoom([...'axbc'], 'c', 'b'), moveRoom([...'axbc'], 'b', 'c')].map((ids) => ids.join('')),
  ).toEqual(['axcb', 'axcb']);
});
