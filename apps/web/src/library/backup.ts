import { readJson, unwrap, type Problem } from '@critical-mass/level';
import * as z from 'zod/mini';
import { download } from '@critical-mass/ui/download.ts';
import { markBackedUp } from '@critical-mass/storage/backed-up.ts';
import type { Envelope } from '@critical-mass/storage/shelf.ts';
import { restAdvice } from '@critical-mass/ui/backup-advice.ts';
import { restoreShelf, type Fate } from './restore-shelf.ts';
import { SORTS, WORK, type RecordOf, type Sort, type Work, type WorkCount } from './work.ts';

const FORMAT = 'critical-mass-backup';

/** A backup holds a whole library, so it may be larger than a level file. */
export const BACKUP_BYTES = 64 * 1024 * 1024;

const list = z._default(z.array(z.unknown()), []);
const backupSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  rooms: list,
  packs: list,
  texts: list,
  results: list,
  runs: list,
  scores: list,
});

/** What a restore did. */
export type Tally = Record<Fate, WorkCount> & { unreadable: number };

/** The key may be anywhere, since some tools reorder keys. Inside a level's text its quotes would be escaped. */
export function looksLikeBackup(text: string): boolean {
  return /"format"\s*:\s*"critical-mass-backup"/.test(text);
}

export async function makeBackup(): Promise<string> {
  const backup: Record<string, unknown> = { format: FORMAT, version: 1 };
  const all: Envelope[][] = [];
  for (const sort of SORTS) {
    const { records, unreadable } = await WORK[sort].shelf.list();
    backup[sort] = [...records, ...unreadable];
    all.push(records);
  }
  markBackedUp(all.flat(), 'made');
  return `${JSON.stringify(backup)}\n`;
}

export async function downloadBackup(): Promise<void> {
  const name = `critical-mass-backup-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, new Blob([await makeBackup()], { type: 'application/json' }));
  restAdvice();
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

/** Gives the records that could be read. */
async function restoreSort<S extends Sort>(
  sort: S,
  values: readonly unknown[],
  tally: Tally,
): Promise<RecordOf<S>[]> {
  const work: Work<RecordOf<S>> = WORK[sort];
  const records = values.flatMap((value) => work.shelf.parse(value) ?? []);
  tally.unreadable += values.length - records.length;
  for (const fate of await restoreShelf(work, records)) tally[fate][sort]++;
  return records;
}

export async function restoreBackup(text: string): Promise<Tally | Refusal> {
  const { value, error } = parse(text);
  if (error) return { fault: 'damaged', ...(error.code !== 'too-many-values' && { problem: error }) };
  const backup = backupSchema.safeParse(value).data;
  if (!backup) return { fault: 'damaged' };
  if (backup.version > 1) return { fault: 'newer' };
  const none = (): WorkCount => ({ rooms: 0, packs: 0, texts: 0, results: 0, runs: 0, scores: 0 });
  const tally = {
    restored: none(),
    kept: none(),
    setAside: none(),
    deleted: none(),
    failed: none(),
    unreadable: 0,
  };
  for (const sort of SORTS) markBackedUp(await restoreSort(sort, backup[sort], tally), 'restored');
  return tally;
}
