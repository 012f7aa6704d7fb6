import { envelopeSchema, Shelf } from '@critical-mass/storage/shelf.ts';
import { stamped } from '@critical-mass/storage/writer.ts';
import { useSettings } from '@critical-mass/ui/settings.ts';
import * as z from 'zod/mini';

const scoreSchema = z.extend(envelopeSchema, {
  program: z.string(),
  /** Scores are compared only within one level of one program. */
  level: z.string(),
  name: z.string(),
  playedAt: envelopeSchema.shape.updatedAt,
  score: z.int(),
});

export type Score = z.infer<typeof scoreSchema>;

/** The break room's scores. They are in the main game's database, so one backup holds everything. */
export const scores = new Shelf('scores', scoreSchema);

/** One level's scores, best first: the higher, then the earlier. */
export function ranked(all: readonly Score[], program: string, level: string): Score[] {
  return all
    .filter((each) => each.program === program && each.level === level && each.deletedAt === null)
    .sort((a, b) => b.score - a.score || a.playedAt - b.playedAt);
}

/** Saves at once, under the last name given, so that a closed tab loses no score. */
export function recordScore(result: Pick<Score, 'program' | 'level' | 'score'>): Score {
  const entry = stamped<Score>({ ...result, name: useSettings.getState().playerName, playedAt: Date.now() });
  void scores.write(entry, null);
  return entry;
}

let renames = 0;

export function renameScore(entry: Score, name: string): void {
  void scores.write({ ...entry, name, revision: entry.revision + ++renames, updatedAt: Date.now() }, null);
}
