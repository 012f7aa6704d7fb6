import { createStore, useStore } from 'zustand';
import * as z from 'zod/mini';
import { readRaw, writeRaw } from './raw-local.ts';
import type { Envelope } from './shelf.ts';

const KEY = 'backed-up';

/** Short, since there is one for each record. A collision would only keep back one piece of advice. */
function markOf({ id, writer, revision }: Envelope): number {
  let hash = 0;
  for (const letter of `${id} ${writer} ${revision}`)
    hash = (Math.imul(hash, 65_599) + letter.charCodeAt(0)) | 0;
  return hash;
}

const read = () => new Set(z.array(z.number()).safeParse(readRaw(KEY)).data);

/** The versions that a backup file is known to hold. */
const marks = createStore<ReadonlySet<number>>(read);

window.addEventListener('storage', ({ key }) => {
  if (key?.endsWith(KEY)) marks.setState(read(), true);
});

/** A backup that is `made` holds everything, so the marks of earlier ones are no longer needed. */
export function markBackedUp(records: readonly Envelope[], backup: 'made' | 'restored'): void {
  const marked = new Set([...(backup === 'made' ? [] : marks.getState()), ...records.map(markOf)]);
  marks.setState(marked, true);
  // If this is refused, a backup is only suggested once too often.
  writeRaw(KEY, [...marked]);
}

/** Gives a way to tell whether a backup holds a record as it is now. */
export function useIsBackedUp(): (record: Envelope) => boolean {
  const marked = useStore(marks);
  return (record) => marked.has(markOf(record));
}
