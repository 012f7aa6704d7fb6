import { vi } from 'vitest';
import { backup } from '../../words/en/backup.ts';

export const room = (title) => ({
  level: { title, rows: ['#####', '#...#', 'D.@.#', '#...#', '#####'] },
  unapplied: null,
});

/** Loads the modules afresh, as another tab would. */
export async function openTab() {
  vi.resetModules();
  const parts = [
    import('../records.ts'),
    import('../backup.ts'),
    import('../describe-work.ts'),
    import('../work.ts'),
    import('../import-rooms.ts'),
    import('@critical-mass/storage/writer.ts'),
    import('@critical-mass/storage/database.ts'),
    import('@critical-mass/storage/editing.ts'),
    import('@critical-mass/storage/local.ts'),
    import('@critical-mass/storage/persistence.ts'),
    import('@critical-mass/storage/unsaved.ts'),
  ];
  const tab = Object.assign({}, ...(await Promise.all(parts)));
  const titles = async (isDeleted = false) =>
    (await tab.rooms.list()).records
      .filter((record) => (record.deletedAt !== null) === isDeleted)
      .map((record) => record.level.title)
      .sort();
  const edit = async (id) => new tab.Writer(tab.rooms, id, await tab.rooms.get(id));
  const unsavedTopics = () => [...new Set([...tab.unsaved.getState().values()].map(({ topic }) => topic))];
  const tellRestore = async (text, words = backup) =>
    tab.describeRestore(await tab.restoreBackup(text), words);
  return { ...tab, tellRestore, titles, edit, unsavedTopics };
}

/** These tabs never close, so they are kept from hearing each other and from retrying by themselves. */
export function eraseEverything() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  vi.clearAllTimers();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage = vi.fn();
    },
  );
  localStorage.clear();
}

function refuse() {
  throw new DOMException('Full', 'QuotaExceededError');
}

/** Makes the database, and localStorage too if asked, refuse writes until the returned function is called. */
export function fillStorage({ local = false } = {}) {
  const spies = ['put', 'delete'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  if (local) spies.push(vi.spyOn(localStorage, 'setItem'));
  for (const spy of spies) spy.mockImplementation(refuse);
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
}
