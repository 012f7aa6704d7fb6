import {
  copyIdOf,
  envelopeSchema,
  newId,
  type Envelope,
  type Outcome,
  type Shelf,
  type Stamp,
} from './shelf.ts';

export type Contents<T extends Envelope> = Omit<T, keyof Envelope>;

export function contentsOf<T extends Envelope>(record: T): Contents<T> {
  const fields = Object.entries(record).filter(([key]) => !(key in envelopeSchema.shape));
  return Object.fromEntries(fields) as Contents<T>;
}

/** The next revision of a record, or the first of a new one. */
export function stamped<T extends Envelope>(contents: Contents<T>, envelope: Partial<Envelope> = {}): T {
  const fresh: Envelope = {
    version: 1,
    id: newId(),
    writer: newId(),
    revision: 1,
    updatedAt: Date.now(),
    deletedAt: null,
  };
  return { ...contents, ...fresh, ...envelope } as T;
}

/** A run of saves of one record. After a clash with another writer, it carries on with its own copy. */
export class Writer<T extends Envelope> {
  id: string;
  /** The version that it wrote last, or else started from. */
  latest: Stamp | null;
  private readonly name = newId();
  private readonly shelf: Shelf<T>;
  private readonly base: Stamp | null;

  constructor(shelf: Shelf<T>, id: string, base?: Stamp) {
    this.shelf = shelf;
    this.id = id;
    this.latest = this.base = base ?? null;
  }

  async save(contents: Contents<T>, { isTyped = false } = {}): Promise<Outcome> {
    const revision = (this.latest?.revision ?? 0) + 1;
    const record = stamped<T>(contents, { id: this.id, writer: this.name, revision });
    this.latest = record;
    const outcome = await (isTyped
      ? this.shelf.writeTyped(record, this.base)
      : this.shelf.write(record, this.base));
    if (outcome === 'copied') this.id = copyIdOf(record);
    return outcome;
  }
}

/** Changes a record as it is now, rather than as some screen last saw it. `change` may decline with null. */
export async function amend<T extends Envelope>(
  shelf: Shelf<T>,
  id: string,
  change: (record: T) => Partial<Contents<T>> | null,
): Promise<Outcome | 'gone'> {
  const record = await shelf.get(id);
  if (!record) return 'gone';
  const fields = change(record);
  if (!fields) return 'saved';
  const envelope = { id, revision: record.revision + 1, deletedAt: record.deletedAt };
  return shelf.write(stamped<T>({ ...record, ...fields }, envelope), record);
}

/** Deleting only marks a record, so it can be undone at any later time. */
export async function setDeleted<T extends Envelope>(
  shelf: Shelf<T>,
  id: string,
  isDeleted: boolean,
): Promise<Outcome | 'gone'> {
  const record = await shelf.get(id);
  return record ? shelf.write({ ...record, deletedAt: isDeleted ? Date.now() : null }, record) : 'gone';
}
