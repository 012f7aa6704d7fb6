import * as z from 'zod/mini';
import { download } from '../share/download.ts';
import { copyIdOf, type Envelope, type Shelf } from '../storage/shelf.ts';
import { packs, rooms } from './records.ts';

const FORMAT = 'critical-mass-backup';

/** A backup holds a whole library, so it may be larger than a level file. */
export const BACKUP_BYTES = 64 * 1024 * 1024;

const list = z._default(z.array(z.unknown()), []);
const backupSchema = z.object({ format: z.literal(FORMAT), version: z.int(), rooms: list, packs: list });

const SHELVES = { rooms, packs };

export function looksLikeBackup(start: string): boolean {
  return /"format"\s*:\s*"critical-mass-backup"/.test(start.slice(0, 200));
}

export async function makeBackup(): Promise<string> {
  const backup: Record<string, unknown> = { format: FORMAT, version: 1 };
  for (const [name, shelf] of Object.entries(SHELVES)) {
    const { records, unreadable } = await shelf.list();
    backup[name] = [...records, ...unreadable];
  }
  return `${JSON.stringify(backup)}\n`;
}

export async function downloadBackup(): Promise<void> {
  const name = `critical-mass-backup-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, new Blob([await makeBackup()], { type: 'application/json' }));
}

export interface Tally {
  restored: number;
  /** Already here, the same or newer. */
  kept: number;
  unreadable: number;
  failed: number;
}

export async function restoreBackup(text: string): Promise<Tally | 'damaged' | 'newer'> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  const backup = backupSchema.safeParse(value).data;
  if (!backup) return 'damaged';
  if (backup.version > 1) return 'newer';
  const tally = { restored: 0, kept: 0, unreadable: 0, failed: 0 };
  await restoreShelf(rooms, backup.rooms, tally);
  await restoreShelf(packs, backup.packs, tally);
  return tally;
}

async function restoreShelf<T extends Envelope>(
  shelf: Shelf<T>,
  values: unknown[],
  tally: Tally,
): Promise<void> {
  const present = new Map((await shelf.list()).records.map((record) => [record.id, record]));
  const writes: { record: T; base: T | null }[] = [];
  for (const value of values) {
    const record = shelf.parse(value);
    const here = record && present.get(record.id);
    if (!record) tally.unreadable++;
    else if (!here) writes.push({ record, base: null });
    else if (record.updatedAt > here.updatedAt) {
      // The older version may hold work of its own, so it goes among the deleted and not away.
      writes.push(
        { record: { ...here, id: copyIdOf(here), deletedAt: Date.now() }, base: null },
        { record, base: here },
      );
    } else if (here.deletedAt !== null && record.deletedAt === null) {
      writes.push({ record: { ...here, deletedAt: null }, base: here });
    } else tally.kept++;
  }
  const outcomes = await shelf.writeAll(writes);
  tally.restored += writes.filter(({ record }) => record.deletedAt === null).length;
  tally.failed += outcomes.filter((outcome) => outcome === 'failed').length;
}
