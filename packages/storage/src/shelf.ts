import * as z from 'zod/mini';
import { createStore } from 'zustand';
import { database, type StoreName } from './database.ts';
import { localKeys, readLocal, removeLocal, writeLocal } from './local.ts';

const stampSchema = z.object({ writer: z.string(), revision: z.int() });

/** The fields that every stored record has. `version` is that of the record's own format. */
export const envelopeSchema = z.extend(stampSchema, {
  version: z.literal(1),
  id: z.string(),
  updatedAt: z.number().check(z.gte(0), z.lte(8.64e15)),
  deletedAt: z.nullable(z.number()),
});

export type Envelope = z.infer<typeof envelopeSchema>;
export type Stamp = z.infer<typeof stampSchema>;
export type Outcome = 'saved' | 'copied' | 'failed';

export interface Listing<T> {
  readonly records: T[];
  /** Records that are damaged, or come from a later release. They are left as they are. */
  readonly unreadable: unknown[];
  readonly isStored: boolean;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export const copyIdOf = ({ id, writer }: Pick<Envelope, 'id' | 'writer'>) => `${id}-${writer}`;

export const sameStamp = (a: Stamp, b: Stamp | null) => a.writer === b?.writer && a.revision === b.revision;

/** One store of records. A write never replaces work that its writer has not seen. */
export class Shelf<T extends Envelope> {
  /** Counts writes, for screens that list the records. */
  readonly changes = createStore(() => 0);
  readonly name: StoreName;
  private readonly schema: z.ZodMiniType<T>;
  /** What storage has not taken yet, or would not take. It stays usable until the tab closes. */
  private readonly held = new Map<string, { record: T; hasFailed: boolean }>();
  private recovery: Promise<void> | undefined;

  constructor(name: StoreName, schema: z.ZodMiniType<T>) {
    this.name = name;
    this.schema = schema;
  }

  parse(value: unknown): T | undefined {
    return this.schema.safeParse(value).data;
  }

  isUnsaved(id?: string): boolean {
    const held = id === undefined ? [...this.held.values()] : [this.held.get(id)];
    return held.some((entry) => entry?.hasFailed);
  }

  async get(id: string): Promise<T | undefined> {
    await this.recover();
    const stored: unknown = await database()
      .then((db) => db.get(this.name, id))
      .catch(() => undefined);
    return this.held.get(id)?.record ?? this.parse(stored);
  }

  async list(): Promise<Listing<T>> {
    await this.recover();
    const values: unknown[] | null = await database()
      .then((db) => db.getAll(this.name))
      .catch(() => null);
    const records = new Map<string, T>();
    const unreadable: unknown[] = [];
    for (const value of values ?? []) {
      const record = this.parse(value);
      if (record) records.set(record.id, record);
      else unreadable.push(value);
    }
    for (const [id, { record }] of this.held) records.set(id, record);
    return { records: [...records.values()], unreadable, isStored: values !== null && !this.isUnsaved() };
  }

  /** Stores a record made from `base`. If someone else has written since, it is stored as a copy. */
  async write(record: T, base: Stamp | null): Promise<Outcome> {
    // IndexedDB drops unfinished work when a tab closes; localStorage takes this note at once.
    const note = `pending.${this.name}.${record.writer}`;
    writeLocal(note, { record, base });
    const [outcome = 'failed'] = await this.writeAll([{ record, base }]);
    const noted = this.noteSchema().safeParse(readLocal(note)).data;
    if (outcome !== 'failed' && noted?.record.revision === record.revision) removeLocal(note);
    return outcome;
  }

  /** The same for many records, in one transaction. */
  async writeAll(writes: readonly { record: T; base: Stamp | null }[]): Promise<Outcome[]> {
    for (const { record } of writes)
      this.held.set(record.id, { record, hasFailed: this.isUnsaved(record.id) });
    const outcomes = await this.transact(writes).catch(() => writes.map((): Outcome => 'failed'));
    writes.forEach(({ record }, index) => {
      if (this.held.get(record.id)?.record !== record) return;
      if (outcomes[index] === 'failed') this.held.set(record.id, { record, hasFailed: true });
      else this.held.delete(record.id);
    });
    this.changes.setState((count) => count + 1, true);
    return outcomes;
  }

  async destroy(record: T): Promise<void> {
    this.held.delete(record.id);
    removeLocal(`pending.${this.name}.${record.writer}`);
    try {
      const { store, done } = (await database()).transaction(this.name, 'readwrite');
      const stored = this.parse(await store.get(record.id));
      // Another tab may have brought it back to life since it was listed.
      await Promise.all([stored && sameStamp(stored, record) && store.delete(record.id), done]);
    } catch {
      // It stays listed, which shows that it was not deleted.
    }
    this.changes.setState((count) => count + 1, true);
  }

  private async transact(writes: readonly { record: T; base: Stamp | null }[]): Promise<Outcome[]> {
    const { store, done } = (await database()).transaction(this.name, 'readwrite');
    const put = async (record: T, base: Stamp | null): Promise<Outcome> => {
      const value: unknown = await store.get(record.id);
      const stored = this.parse(value);
      const isOwn = stored?.writer === record.writer;
      if (value !== undefined && !isOwn && !(stored && sameStamp(stored, base))) {
        await put({ ...record, id: copyIdOf(record) }, null);
        return 'copied';
      }
      if (!isOwn || stored.revision <= record.revision) await store.put(record, record.id);
      return 'saved';
    };
    const [outcomes] = await Promise.all([
      Promise.all(writes.map(({ record, base }) => put(record, base))),
      done,
    ]);
    return outcomes;
  }

  private noteSchema() {
    return z.object({ record: this.schema, base: z.nullable(stampSchema) });
  }

  /** Finishes the writes of tabs that closed, or that storage refused. Repeating one does no harm. */
  private recover(): Promise<void> {
    return (this.recovery ??= (async () => {
      for (const key of localKeys(`pending.${this.name}.`)) {
        const noted = this.noteSchema().safeParse(readLocal(key)).data;
        if (noted) await this.write(noted.record, noted.base);
      }
    })());
  }
}
