import { readLevel, type Draft, type Level, type Report } from '@critical-mass/level';
import * as z from 'zod/mini';
import { envelopeSchema, Shelf } from '@critical-mass/storage/shelf.ts';
import { remembered } from '@critical-mass/ui/remembered.ts';

const roomSchema = z.extend(envelopeSchema, {
  /** A level file, which may have errors. Only what a list needs is checked here; the loader reads the rest. */
  level: z.looseObject({ title: z.optional(z.string()), rows: z.array(z.string()) }),
  unapplied: z.nullable(
    z.object({ format: z.enum(['json', 'rows']), text: z.string(), isStale: z.boolean() }),
  ),
});

const packSchema = z.extend(envelopeSchema, {
  title: z.string(),
  author: z.string(),
  introduction: z.optional(z.string()),
  ending: z.optional(z.string()),
  /** The id by which players know the pack, if it came with one. Otherwise the record's own serves. */
  packId: z.optional(z.string()),
  /** Room ids, in order of play. */
  rooms: z.array(z.string()),
});

/** Input that did not open, and is being mended. */
const textSchema = z.extend(envelopeSchema, {
  text: z.string(),
  damage: z.nullable(z.enum(['link-cut-short', 'link-damaged'])),
});

/** A copy that was made on a clash has its original's id before a hyphen, and is the same pack to its players. */
export const publicIdOf = ({ id, packId }: Pick<PackRecord, 'id' | 'packId'>) =>
  packId ??
  id
    .toLowerCase()
    .replace(/[^a-z0-9].*/s, '')
    .slice(0, 32);

export type RoomRecord = z.infer<typeof roomSchema>;
export type PackRecord = z.infer<typeof packSchema>;
export type TextRecord = z.infer<typeof textSchema>;

/** What My rooms lists. */
export interface Library {
  rooms: readonly RoomRecord[];
  packs: readonly PackRecord[];
  texts: readonly TextRecord[];
}

export const rooms = new Shelf('rooms', roomSchema);
export const packs = new Shelf('packs', packSchema);
export const texts = new Shelf('texts', textSchema);

const reportOn = remembered((record: RoomRecord): Report => readLevel(record.level));

export const draftOf = (record: RoomRecord): Draft | null => reportOn(record).draft;
export const levelOf = (record: RoomRecord): Level | null => reportOn(record).level;
export const hasErrors = (record: RoomRecord): boolean => levelOf(record) === null;

window.addEventListener('beforeunload', (event) => {
  if ([rooms, packs, texts].some((shelf) => shelf.isUnsaved())) event.preventDefault();
});
