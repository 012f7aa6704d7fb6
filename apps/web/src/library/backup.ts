import { scores } from '@critical-mass/fame/scores.ts';
import { readJson, unwrap, type Problem } from '@critical-mass/level';
import * as z from 'zod/mini';
import { runs } from '../scores/runs.ts';
import { download } from '@critical-mass/ui/download.ts';
import { copyIdOf, envelopeSchema, type Envelope, type Shelf } from '@critical-mass/storage/shelf.ts';
import { packs, rooms } from './records.ts';

const FORMAT = 'critical-mass-backup';

/** A backup holds a whole library, so it may be larger than a level file. */
export const BACKUP_BYTES = 64 * 1024 * 1024;

const list = z._default(z.array(z.unknown()), []);
const backupSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  rooms: list,
  packs: list,
  runs: list,
  scores: list,
});

const SHELVES = { rooms, packs, runs, scores };

/** The key may be anywhere, since some tools reorder keys. Inside a level's text its quotes would be escaped. */
export function looksLikeBackup(text: string): boolean {
  return /"format"\s*:\s*"critical-mass-backup"/.test(text);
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
  /** Other versions, now among the deleted. */
  setAside: number;
  unreadable: number;
  failed: number;
}

interface Refusal {
  fault: 'damaged' | 'newer';
  problem?: Problem;
}

function parse(text: string): ReturnType<typeof readJson> {
  try {
    return { value: JSON.parse(text), error: null };
  } catch {
    // Slower, and with a level's limits, but it takes JSON as people edit it, and says where a mistake is.
    return readJson(unwrap(text));
  }
}

export async function restoreBackup(text: string): Promise<Tally | Refusal> {
  const { value, error } = parse(text);
  if (error) return { fault: 'damaged', ...(error.code !== 'too-many-values' && { problem: error }) };
  const backup = backupSchema.safeParse(value).data;
  if (!backup) return { fault: 'damaged' };
  if (backup.version > 1) return { fault: 'newer' };
  const tally = { restored: 0, kept: 0, setAside: 0, unreadable: 0, failed: 0 };
  await restoreShelf(rooms, backup.rooms, tally);
  await restoreShelf(packs, backup.packs, tally);
  await restoreShelf(runs, backup.runs, tally);
  await restoreShelf(scores, backup.scores, tally);
  return tally;
}

const NOT_CONTENTS = new Set(Object.keys(envelopeSchema.shape));
const contentsOf = (record: Envelope) =>
  JSON.stringify(Object.entries(record).filter(([key]) => !NOT_CONTENTS.has(key)));

/** Of two versions of a record, the newer one that is not deleted stays in place, and the other goes among the deleted. */
async function restoreShelf<T extends Envelope>(
  shelf: Shelf<T>,
  values: unknown[],
  tally: Tally,
): Promise<void> {
  const present = new Map((await shelf.list()).records.map((record) => [record.id, record]));
  const writes: { record: T; base: T | null }[] = [];
  const setAside = (record: T) => {
    if (present.has(copyIdOf(record))) return;
    writes.push({ record: { ...record, id: copyIdOf(record), deletedAt: Date.now() }, base: null });
    tally.setAside++;
  };
  for (const value of values) {
    const record = shelf.parse(value);
    if (!record) {
      tally.unreadable++;
      continue;
    }
    const here = present.get(record.id);
    const isLive = record.deletedAt === null;
    const differs = here !== undefined && contentsOf(here) !== contentsOf(record);
    const wins = !here || (differs && isLive && record.updatedAt > here.updatedAt);
    if (differs) setAside(wins ? here : record);
    if (wins) writes.push({ record, base: here ?? null });
    else if (isLive && here.deletedAt !== null)
      writes.push({ record: { ...here, deletedAt: null }, base: here });
    else tally.kept++;
  }
  const outcomes = await shelf.writeAll(writes);
  tally.restored += writes.filter(({ record }) => record.deletedAt === null).length;
  tally.failed += outcomes.filter((outcome) => outcome === 'failed').length;
}
