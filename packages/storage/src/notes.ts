// IndexedDB drops unfinished work when a tab closes; localStorage takes a note of it at once.
import * as z from 'zod/mini';
import { supersedes, type Change } from './change.ts';
import type { StoreName } from './database.ts';
import { newId, stampSchema, type Envelope } from './envelope.ts';
import { rawKeys, readRaw, writeRaw } from './raw-local.ts';

const TAB = newId();

export const noteKey = (name: StoreName, id: string) => `pending.${name}.${TAB}.${id}`;

export const noteKeys = (name: StoreName) => rawKeys(`pending.${name}.`);

/** Says whether localStorage took it. */
export function writeNote(key: string, { record, bases }: Change<Envelope>): boolean {
  return writeRaw(key, { record, base: bases[0] ?? null, earlier: bases.slice(1) });
}

export function readNote<T extends Envelope>(key: string, record: z.ZodMiniType<T>): Change<T> | undefined {
  const schema = z.object({
    record,
    base: z.nullable(stampSchema),
    earlier: z.optional(z.array(stampSchema)),
  });
  const note = schema.safeParse(readRaw(key)).data;
  return note && { record: note.record, bases: note.base ? [note.base, ...(note.earlier ?? [])] : [] };
}

const headingSchema = z.object({ record: stampSchema });

/** A note that was taken over from a tab that is still open may hold newer work by now. */
export function removeNote(key: string, done: Change<Envelope>): void {
  const note = headingSchema.safeParse(readRaw(key)).data;
  if (note && supersedes(done, note.record)) writeRaw(key, undefined);
}
