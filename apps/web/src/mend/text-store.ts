import { openDB, type IDBPDatabase } from 'idb';
import * as z from 'zod/mini';

const recordSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** New with every write, so that a tab can tell whether another has written since it last did. */
  revision: z.string(),
  updatedAt: z.number(),
  text: z.string(),
  damage: z.nullable(z.enum(['link-cut-short', 'link-damaged'])),
});

export type TextRecord = z.infer<typeof recordSchema>;

const STORE = 'texts';
/** Some browsers that block storage never answer at all. */
const PATIENCE_MS = 4000;

/** A database of their own, because these texts are not rooms, and may outgrow localStorage. */
async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const database = await Promise.race([
    openDB('critical-mass-mending', 1, { upgrade: (created) => void created.createObjectStore(STORE) }),
    new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS, new Error('Storage did not answer.'))),
  ]);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

export async function storedTexts(): Promise<TextRecord[]> {
  const values: unknown[] = await withDatabase((database) => database.getAll(STORE)).catch(() => []);
  return values.flatMap((value) => recordSchema.safeParse(value).data ?? []);
}

/** Changes a record only if it is still at the revision that the writer last saw. Null deletes it. */
export function replaceText(
  id: string,
  base: string | null,
  record: TextRecord | null,
): Promise<'saved' | 'clash' | 'failed'> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const stored = recordSchema.safeParse(await store.get(id)).data;
    if (stored && stored.revision !== base) return 'clash';
    await Promise.all([record ? store.put(record, id) : store.delete(id), done]);
    return 'saved';
  }).catch(() => 'failed');
}
