import { load, type Content } from '@critical-mass/level';
import { newId } from '@critical-mass/storage/shelf.ts';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { create } from 'zustand';

/** These are copies of the person's files, so they must not crowd out the rooms that exist only here. */
const MOST_FILES = 100;
const MOST_CHARACTERS = 32 * 1024 * 1024;

/** Long enough for a write to finish before anyone can reload, and short enough not to be missed. */
const HEAD_START_MS = 500;
/** Some browsers that block storage never answer at all. */
const PATIENCE_MS = 4000;

interface Schema extends DBSchema {
  texts: { key: string; value: string };
  /** Apart from the texts, so that choosing what to forget reads none of them. */
  uses: { key: string; value: { key: string; size: number; usedAt: number } };
}

/** What this tab has opened, which it can play whatever becomes of storage. */
export const useOpened = create<ReadonlyMap<string, Content>>(() => new Map());

const hold = (key: string, content: Content) =>
  useOpened.setState((held) => new Map(held).set(key, content), true);

const after = (milliseconds: number) => new Promise<void>((resolve) => setTimeout(resolve, milliseconds));

/** Gives undefined if storage is blocked or full. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  try {
    const opening = openDB<Schema>('critical-mass-opened', 1, {
      upgrade(created) {
        created.createObjectStore('texts');
        created.createObjectStore('uses', { keyPath: 'key' });
      },
    });
    const database = await Promise.race([opening, after(PATIENCE_MS)]);
    return database ? await work(database).finally(() => database.close()) : undefined;
  } catch {
    return undefined;
  }
}

/** Stores a text as the one used last, and forgets those that no longer fit. */
async function store(database: IDBPDatabase<Schema>, key: string, text: string): Promise<true> {
  const transaction = database.transaction(['texts', 'uses'], 'readwrite');
  const [texts, uses] = [transaction.objectStore('texts'), transaction.objectStore('uses')];
  async function write() {
    const all = await uses.getAll();
    const others = all.filter((use) => use.key !== key).sort((a, b) => b.usedAt - a.usedAt);
    let size = text.length;
    for (const [index, use] of others.entries()) {
      size += use.size;
      if (size > MOST_CHARACTERS || index + 1 >= MOST_FILES)
        await Promise.all([texts.delete(use.key), uses.delete(use.key)]);
    }
    if (others.length === all.length) await texts.put(text, key);
    await uses.put({ key, size: text.length, usedAt: Math.max(Date.now(), (others[0]?.usedAt ?? 0) + 1) });
  }
  await Promise.all([write(), transaction.done]);
  return true;
}

/** The same file gets the same key, so opening it again revives its old addresses. Plain http has no Web Crypto. */
async function keyOf(text: string): Promise<string> {
  if (!('subtle' in crypto)) return newId();
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return new DataView(digest).getBigUint64(0).toString(36);
}

/** Keeps valid input under a short key, since an address cannot hold a large pack. */
export async function keepOpened(
  text: string,
  content: Content,
): Promise<{ key: string; isStored: Promise<boolean> }> {
  const key = await keyOf(text);
  hold(key, content);
  const isStored = withDatabase((database) => store(database, key, text)).then(Boolean);
  await Promise.race([isStored, after(HEAD_START_MS)]);
  return { key, isStored };
}

/** Brings a file back from storage into `useOpened`, if this browser has it. */
export async function recallOpened(key: string): Promise<void> {
  if (useOpened.getState().has(key)) return;
  const text = await withDatabase((database) => database.get('texts', key));
  if (typeof text !== 'string') return;
  const { content } = load(text);
  if (!content) return;
  hold(key, content);
  await withDatabase((database) => store(database, key, text));
}
