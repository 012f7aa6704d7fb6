import { canonical } from '@critical-mass/storage/merge.ts';
import { copyIdOf, type Envelope } from '@critical-mass/storage/shelf.ts';
import { contentsOf } from '@critical-mass/storage/writer.ts';
import { entriesOf, type Work } from './work.ts';

export type Fate =
  | 'restored'
  /** Already here, the same or newer. */
  | 'kept'
  /** Another version of something, now among the deleted. */
  | 'setAside'
  /** Deleted in the backup, and new here. */
  | 'deleted'
  /** Refused by storage, and counted under no other heading. */
  | 'failed';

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
  readonly fates = new Map<string, Fate>();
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
    if (wins) this.put(record, isLive ? 'restored' : 'deleted');
    else if (isLive && here.deletedAt !== null) this.put({ ...here, deletedAt: null }, 'restored');
    else if (!this.fates.has(record.id)) this.fates.set(record.id, 'kept');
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

  private put(record: T, fate: Fate): void {
    if (!this.records.has(record.id) && record.id.includes('-')) this.copyIds.push(record.id);
    this.records.set(record.id, record);
    this.fates.set(record.id, fate);
  }
}

/** Brings a backup's records into a shelf. Gives the fate of each thing that the person can see of them. */
export async function restoreShelf<T extends Envelope>(
  work: Work<T>,
  records: readonly T[],
): Promise<Fate[]> {
  const { shelf } = work;
  const present = new Map((await shelf.list()).records.map((record) => [record.id, record]));
  const plan = new Plan(present);
  for (const record of records) plan.add(record);
  const changed = [...plan.records.values()].filter((record) => record !== present.get(record.id));
  await shelf.writeAll(changed.map((record) => ({ record, base: present.get(record.id) ?? null })));

  const shownBefore = entriesOf(work, [...present.values()]);
  const fates = new Map<string, Fate>();
  for (const [id, record] of plan.records) {
    const fate = plan.fates.get(id);
    const isHidden = record.deletedAt !== null && (!work.hasBin || (fate === 'kept' && !shelf.isUnsaved(id)));
    if (!fate || isHidden) continue;
    const entry = work.entryOf(record);
    const isRepeat = !present.has(id) && shownBefore.has(entry);
    if (shelf.isUnsaved(id)) fates.set(entry, 'failed');
    else if (!fates.has(entry)) fates.set(entry, isRepeat ? 'kept' : fate);
  }
  return [...fates.values()];
}
