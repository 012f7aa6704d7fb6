import { readLocal, writeLocal } from '@critical-mass/storage/local.ts';
import { newId } from '@critical-mass/storage/shelf.ts';
import * as z from 'zod/mini';

const schema = z.object({
  version: z.literal(1),
  attempts: z.array(z.object({ at: z.int(), duration: z.number(), trace: z.string() })),
  rating: z.nullable(z.int()),
  comment: z.string(),
});

/** What a player has done in one shared room, and thinks of it. It leaves the browser only if she sends it. */
export type Diary = z.infer<typeof schema>;

/** By the room's `contentKey`. */
export const readDiary = (room: string): Diary =>
  schema.safeParse(readLocal(`game-diary.${room}`)).data ?? {
    version: 1,
    attempts: [],
    rating: null,
    comment: '',
  };

/** Changes the diary as it is stored now, as another tab may have added to it. */
export function amendDiary(room: string, change: (diary: Diary) => Partial<Diary>): void {
  const diary = readDiary(room);
  writeLocal(`game-diary.${room}`, { ...diary, ...change(diary) });
}

/** Random, and says only that two sendings came from one browser. */
export function senderId(): string {
  const known = z.object({ id: z.string() }).safeParse(readLocal('game-sender')).data?.id;
  const id = known ?? newId();
  if (!known) writeLocal('game-sender', { version: 1, id });
  return id;
}
