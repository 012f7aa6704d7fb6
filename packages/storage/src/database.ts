import { openDB, type IDBPDatabase } from 'idb';

const STORES = ['rooms', 'packs', 'runs', 'scores', 'texts', 'results'] as const;
export type StoreName = (typeof STORES)[number];

/** It goes up with each new store. Version 2 brought `texts`, and 3 `results`. */
const VERSION = 3;

/** Some browsers that block storage never answer at all. */
const PATIENCE_MS = 4000;

let opening: Promise<IDBPDatabase> | undefined;
const forget = () => (opening = undefined);

async function open(): Promise<IDBPDatabase> {
  const connection = await openDB('critical-mass', VERSION, {
    upgrade(older) {
      for (const name of STORES) if (!older.objectStoreNames.contains(name)) older.createObjectStore(name);
    },
    // A later release in another tab, or the browser clearing site data, needs this tab to let go.
    blocking() {
      connection.close();
      forget();
    },
    terminated: forget,
  });
  return connection;
}

/** Rejects when storage is blocked. The next call tries again. */
export async function database(): Promise<IDBPDatabase> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('Storage did not answer.')), PATIENCE_MS);
  });
  try {
    return await Promise.race([(opening ??= open()), silence]);
  } catch (error) {
    forget();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
