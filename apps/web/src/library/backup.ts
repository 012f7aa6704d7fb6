import { scores } from '@critical-mass/fame/scores.ts';
import { readJson, unwrap, type Problem } from '@critical-mass/level';
import * as z from 'zod/mini';
import { runs } from '../scores/runs.ts';
import { download } from '@critical-mass/ui/download.ts';
import { markBackedUp } from '@critical-mass/storage/backed-up.ts';
import type { Envelope } from '@critical-mass/storage/shelf.ts';
import { restAdvice } from '@critical-mass/ui/backup-advice.ts';
import { packs, rooms } from './records.ts';
import { restoreShelf, type Tally } from './restore-shelf.ts';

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
  const all: Envelope[][] = [];
  for (const [name, shelf] of Object.entries(SHELVES)) {
    const { records, unreadable } = await shelf.list();
    backup[name] = [...records, ...unreadable];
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

export async function restoreBackup(text: string): Promise<Tally | Refusal> {
  const { value, error } = parse(text);
  if (error) return { fault: 'damaged', ...(error.code !== 'too-many-values' && { problem: error }) };
  const backup = backupSchema.safeParse(value).data;
  if (!backup) return { fault: 'damaged' };
  if (backup.version > 1) return { fault: 'newer' };
  const tally = { restored: 0, kept: 0, setAside: 0, unreadable: 0, failed: 0 };
  const records = [
    ...(await restoreShelf(rooms, backup.rooms, tally)),
    ...(await restoreShelf(packs, backup.packs, tally)),
    ...(await restoreShelf(runs, backup.runs, tally)),
    ...(await restoreShelf(scores, backup.scores, tally)),
  ];
  markBackedUp(records, 'restored');
  return tally;
}
