import { database, type StoreName } from './database.ts';
import { copyIdOf, sameStamp, type Envelope, type Stamp } from './envelope.ts';

export type Outcome = 'saved' | 'copied' | 'failed';

/** A write on its way to storage. */
export interface Change<T extends Envelope> {
  readonly record: T;
  /** The versions that it was made from: several, if storage has not taken the later ones. */
  readonly bases: readonly Stamp[];
  /** Set to delete the record for good: whether to do so even if storage does not have it as deleted. */
  readonly erases?: 'if-deleted' | 'always';
}

/** Whether the change's writer has seen this version, so that replacing it loses nothing. */
export function supersedes({ record, bases }: Change<Envelope>, version: Stamp): boolean {
  if (version.writer === record.writer) return version.revision <= record.revision;
  return bases.some((base) => sameStamp(base, version));
}

/** Makes the changes in one transaction. One that would replace unseen work is stored as a copy. */
export async function transact<T extends Envelope>(
  name: StoreName,
  changes: readonly Change<T>[],
  parse: (value: unknown) => T | undefined,
): Promise<Outcome[]> {
  const { store, done } = (await database()).transaction(name, 'readwrite');
  const apply = async (change: Change<T>): Promise<Outcome> => {
    const { record, erases } = change;
    const value: unknown = await store.get(record.id);
    const stored = parse(value);
    const isFree = value === undefined || (stored !== undefined && supersedes(change, stored));
    if (erases) {
      // Another tab may have brought it back to life since it was listed.
      if (isFree && (erases === 'always' || stored?.deletedAt !== null)) await store.delete(record.id);
    } else if (isFree) await store.put(record, record.id);
    else if (stored?.writer !== record.writer) {
      await apply({ record: { ...record, id: copyIdOf(record) }, bases: [] });
      return 'copied';
    }
    return 'saved';
  };
  const [outcomes] = await Promise.all([Promise.all(changes.map(apply)), done]);
  return outcomes;
}
