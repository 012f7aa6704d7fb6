import { scores, type Score } from '@critical-mass/fame/scores.ts';
import type { Envelope, Shelf } from '@critical-mass/storage/shelf.ts';
import { results, type ResultRecord } from '../results/records.ts';
import { entryOf, runs, type Run } from '../scores/runs.ts';
import { packs, rooms, texts, type PackRecord, type RoomRecord, type TextRecord } from './records.ts';

interface Records {
  rooms: RoomRecord;
  packs: PackRecord;
  texts: TextRecord;
  results: ResultRecord;
  runs: Run;
  scores: Score;
}

export type Sort = keyof Records;
export type RecordOf<S extends Sort> = Records[S];
export type WorkCount = Record<Sort, number>;

export interface Work<T extends Envelope> {
  readonly shelf: Shelf<T>;
  /** Records that the person sees as one thing have the same entry, and are counted once. */
  readonly entryOf: (record: T) => string;
  /** Whether its deleted records are listed under Deleted. */
  readonly hasBin: boolean;
}

const idOf = ({ id }: Envelope) => id;

/** Everything that a backup holds, by the name of its list there. */
export const WORK: { [S in Sort]: Work<Records[S]> } = {
  rooms: { shelf: rooms, entryOf: idOf, hasBin: true },
  packs: { shelf: packs, entryOf: idOf, hasBin: true },
  texts: { shelf: texts, entryOf: idOf, hasBin: true },
  results: { shelf: results, entryOf: idOf, hasBin: false },
  runs: { shelf: runs, entryOf, hasBin: false },
  scores: { shelf: scores, entryOf: idOf, hasBin: false },
};

export const SORTS = Object.keys(WORK) as Sort[];

/** The entries of those records that are not deleted. */
export function entriesOf<T extends Envelope>(work: Work<T>, records: readonly T[]): Set<string> {
  return new Set(records.filter((record) => record.deletedAt === null).map(work.entryOf));
}

export const hasAny = (count: WorkCount): boolean => SORTS.some((sort) => count[sort] > 0);
