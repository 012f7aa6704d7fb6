import type * as z from 'zod/mini';
import { createStore } from 'zustand';
import { supersedes, transact, type Change, type Outcome } from './change.ts';
import { database, type StoreName } from './database.ts';
import { sameStamp, stampOf, type Envelope, type Stamp } from './envelope.ts';
import { Lull } from './lull.ts';
import { noteKey, noteKeys, readNote, removeNote, writeNote } from './notes.ts';
import { askToKeepStorage } from './persistence.ts';
import { report, retryUnsaved, unsaved, type Topic } from './unsaved.ts';

export type { Outcome } from './change.ts';
export { copyIdOf, envelopeSchema, newId, sameStamp, type Envelope, type Stamp } from './envelope.ts';

export interface Listing<T> {
  readonly records: T[];
  /** Records that are damaged, or come from a later release. They are left as they are. */
  readonly unreadable: unknown[];
  readonly isStored: boolean;
}

type Held<T extends Envelope> = Change<T> & { readonly note: string };

/** Notes of a larger batch would crowd the games and settings out of localStorage. */
const MOST_NOTES = 20;

const TOPICS: Record<StoreName, Topic> = {
  rooms: 'rooms',
  packs: 'rooms',
  texts: 'texts',
  results: 'results',
  runs: 'scores',
  scores: 'scores',
};

/**
 * One store of records. A write never replaces work that its writer has not seen. One that storage refuses
 * is reported, stays readable in this tab, and is retried.
 */
export class Shelf<T extends Envelope> {
  /** Counts writes, those of other tabs too, for screens that show the records. */
  readonly changes = createStore(() => 0);
  readonly name: StoreName;
  private readonly schema: z.ZodMiniType<T>;
  /** What storage has not taken yet, or would not take. */
  private readonly held = new Map<string, Held<T>>();
  private readonly lull = new Lull<Outcome[]>();
  private recovery: Promise<void> | undefined;
  private otherTabs: BroadcastChannel | undefined;

  constructor(name: StoreName, schema: z.ZodMiniType<T>) {
    this.name = name;
    this.schema = schema;
  }

  readonly parse = (value: unknown): T | undefined => this.schema.safeParse(value).data;

  /** Whether storage has refused this record, or any. */
  isUnsaved(id?: string): boolean {
    const ids = id === undefined ? [...this.held.keys()] : [id];
    return ids.some((each) => unsaved.getState().has(this.keyOf(each)));
  }

  async get(id: string): Promise<T | undefined> {
    await this.recover();
    const stored: unknown = await database()
      .then((db) => db.get(this.name, id))
      .catch(() => undefined);
    const held = this.held.get(id);
    return held?.erases ? undefined : (held?.record ?? this.parse(stored));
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
    for (const [id, { record, erases }] of this.held) {
      if (erases) records.delete(id);
      else records.set(id, record);
    }
    return { records: [...records.values()], unreadable, isStored: values !== null && !this.isUnsaved() };
  }

  /** Stores a record made from `base`. If someone else has written since, it is stored as a copy. */
  async write(record: T, base: Stamp | null): Promise<Outcome> {
    const [outcome = 'failed'] = await this.writeAll([{ record, base }]);
    return outcome;
  }

  /** The same for a key that is typed: it is noted at once, and the database waits for a pause. */
  async writeTyped(record: T, base: Stamp | null): Promise<Outcome> {
    askToKeepStorage();
    const change = this.hold({ record, bases: base ? [stampOf(base)] : [] });
    const sent = this.lull.after(`${record.id} ${record.writer}`, () => this.send([change]));
    // Without its note, a closed tab would lose it.
    if (!writeNote(change.note, change)) this.lull.end();
    const [outcome = 'failed'] = await sent;
    return outcome;
  }

  /** The same for many records, in one transaction. */
  writeAll(writes: readonly { record: T; base: Stamp | null }[]): Promise<Outcome[]> {
    askToKeepStorage();
    this.lull.end();
    const batch = writes.map(({ record, base }) => this.hold({ record, bases: base ? [stampOf(base)] : [] }));
    if (batch.length <= MOST_NOTES) for (const change of batch) writeNote(change.note, change);
    return this.send(batch);
  }

  async destroy(record: T): Promise<void> {
    this.lull.end();
    const erases = record.deletedAt === null || this.held.has(record.id) ? 'always' : 'if-deleted';
    const [outcome] = await this.send([this.hold({ record, bases: [], erases })]);
    // This may have made the space that other writes wait for.
    if (outcome === 'saved') await retryUnsaved();
  }

  private keyOf(id: string): string {
    return `${this.name}/${id}`;
  }

  /** A change made from one that storage has yet to take stands in for both. */
  private hold(change: Change<T>, note?: string): Held<T> {
    const { id } = change.record;
    const waiting = this.held.get(id);
    const earlier = waiting && supersedes(change, waiting.record) ? waiting : undefined;
    const inherited = earlier?.bases.filter((base) => !change.bases.some((own) => sameStamp(own, base)));
    const held = {
      ...change,
      bases: [...change.bases, ...(inherited ?? [])],
      note: note ?? earlier?.note ?? noteKey(this.name, id),
    };
    this.held.set(id, held);
    return held;
  }

  private async send(batch: readonly Held<T>[]): Promise<Outcome[]> {
    if (batch.length === 0) return [];
    const outcomes = await transact(this.name, batch, this.parse).catch(() => null);
    const stillWanted = () => batch.filter((change) => this.held.get(change.record.id) === change);
    const keys = (changes: readonly Held<T>[]) => changes.map(({ record }) => this.keyOf(record.id));
    if (outcomes) {
      const latest = stillWanted();
      for (const change of latest) {
        this.held.delete(change.record.id);
        removeNote(change.note, change);
      }
      report(keys(latest), 'saved');
      this.listen().postMessage(null);
    } else {
      report(keys(stillWanted()), { topic: TOPICS[this.name], retry: () => this.send(stillWanted()) });
    }
    this.announce();
    return outcomes ?? batch.map(() => 'failed');
  }

  private announce(): void {
    this.changes.setState((count) => count + 1, true);
  }

  private listen(): BroadcastChannel {
    this.otherTabs ??= Object.assign(new BroadcastChannel(`critical-mass.${this.name}`), {
      onmessage: () => {
        // Storage works for that tab, which may even have finished this one's notes.
        void retryUnsaved();
        this.announce();
      },
    });
    return this.otherTabs;
  }

  /** Finishes the writes of tabs that closed, or that storage refused. Repeating one does no harm. */
  private recover(): Promise<void> {
    this.listen();
    return (this.recovery ??= (async () => {
      for (const key of noteKeys(this.name)) {
        const noted = readNote(key, this.schema);
        if (noted && this.held.get(noted.record.id)?.note !== key) await this.send([this.hold(noted, key)]);
      }
    })());
  }
}
