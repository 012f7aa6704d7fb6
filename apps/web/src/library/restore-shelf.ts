import { canonical } from '@critical-mass/storage/merge.ts';
import { copyIdOf, type Envelope, type Shelf } from '@critical-mass/storage/shelf.ts';
import { contentsOf } from '@critical-mass/storage/writer.ts';

export interface Tally {
  restored: number;
  /** Already here, the same or newer. */
  kept: number;
  /** Other versions, now among the deleted. */
  setAside: number;
  unreadable: number;
  /** Refused by storage, and counted under no other heading. */
  failed: number;
}

const textOf = (record: Envelope) => canonical(contentsOf(record));

/** One writer's revisions are in order even if the clock was put back between them. */
function isNewer(a: Envelope, b: Envelope): boolean {
  return a.writer === b.writer && a.revision !== b.revision
    ? a.revision > b.revision
    : a.updatedAt > b.updatedAt;
}

/** What a shelf should hold after a restore. Every version that differs from the others gets a place. */
class Plan<T extends Envelope> {
  readonly records: Map<string, T>;
  readonly counts = new Map<string, 'restored' | 'kept' | 'setAside'>();
  /** Few ids are those of copies, which have their original's id before a hyphen. */
  private readonly copyIds: string[];

  constructor(present: ReadonlyMap<string, T>) {
    this.records = new Map(present);
    this.copyIds = [...present.keys()].filter((id) => id.includes('-'));
  }

  /** Of two versions, the newer one that is not deleted stays in place, and the other goes among the deleted. */
  add(record: T): void {
    const here = this.records.get(record.id);
    const isLive = record.deletedAt === null;
    const differs = here !== undefined && textOf(here) !== textOf(record);
    const wins = !here || (differs && isLive && isNewer(record, here));
    if (differs) this.setAside(wins ? here : record);
    if (wins) this.put(record, isLive ? 'restored' : undefined);
    else if (isLive && here.deletedAt !== null) this.put({ ...here, deletedAt: null }, 'restored');
    else if (!this.counts.has(record.id)) this.counts.set(record.id, 'kept');
  }

  private setAside(record: T): void {
    const text = textOf(record);
    const copies = this.copyIds.flatMap(
      (id) => (id.startsWith(`${record.id}-`) && this.records.get(id)) || [],
    );
    if (copies.some((copy) => textOf(copy) === text)) return;
    // Never the plain id of a copy, which its writer may yet need for a clash.
    let id = `${copyIdOf(record)}-${record.revision}`;
    while (this.records.has(id)) id += '-';
    this.put({ ...record, id, deletedAt: Date.now() }, 'setAside');
  }

  private put(record: T, count?: 'restored' | 'setAside'): void {
    if (!this.records.has(record.id) && record.id.includes('-')) this.copyIds.push(record.id);
    this.records.set(record.id, record);
    if (count) this.counts.set(record.id, count);
  }
}

/** Brings a backup's records into a shelf, and counts them in `tally`. Gives those that could be read. */
export async function restoreShelf<T extends Envelope>(
  shelf: Shelf<T>,
  values: readonly unknown[],
  tally: Tally,
): Promise<T[]> {
  const present = new Map((await shelf.list()).records.map((record) => [record.id, record]));
  const readable = values.flatMap((value) => shelf.parse(value) ?? []);
  const plan = new Plan(present);
  for (const record of readable) plan.add(record);
  const changed = [...plan.records.values()].filter((record) => record !== present.get(record.id));
  await shelf.writeAll(changed.map((record) => ({ record, base: present.get(record.id) ?? null })));
  tally.unreadable += values.length - readable.length;
  for (const id of new Set([...plan.counts.keys(), ...changed.map((record) => record.id)])) {
    const count = shelf.isUnsaved(id) ? 'failed' : plan.counts.get(id);
    if (count) tally[count]++;
  }
  return readable;
}
