import { copyIdOf, newId, sameStamp, type Envelope, type Outcome, type Shelf, type Stamp } from './shelf.ts';

export type Contents<T extends Envelope> = Omit<T, keyof Envelope>;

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

/** One editing of one record. After a clash with another writer, it carries on with its own copy. */
export class Writer<T extends Envelope> {
  id: string;
  readonly name = newId();
  private readonly shelf: Shelf<T>;
  private readonly base: Stamp | null;
  private revision: number;

  constructor(shelf: Shelf<T>, id: string, base?: Stamp) {
    this.shelf = shelf;
    this.id = id;
    this.base = base ? { writer: base.writer, revision: base.revision } : null;
    this.revision = base?.revision ?? 0;
  }

  isUpToDateWith(stored: Stamp): boolean {
    return stored.writer === this.name || sameStamp(stored, this.base);
  }

  async save(contents: Contents<T>): Promise<Outcome> {
    const record = stamped<T>(contents, { id: this.id, writer: this.name, revision: ++this.revision });
    const outcome = await this.shelf.write(record, this.base);
    if (outcome === 'copied') this.id = copyIdOf(record);
    return outcome;
  }
}

/** Deleting only marks a record, so it can be undone at any later time. */
export async function setDeleted<T extends Envelope>(
  shelf: Shelf<T>,
  id: string,
  isDeleted: boolean,
): Promise<void> {
  const record = await shelf.get(id);
  if (record) await shelf.write({ ...record, deletedAt: isDeleted ? Date.now() : null }, record);
}
