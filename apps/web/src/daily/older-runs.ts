// Runs from before the calendar do not say that they were of a daily room. This finds out, from their rooms' keys.
import { contentKey } from '@critical-mass/level';
import { readRaw, writeRaw } from '@critical-mass/storage/raw-local.ts';
import * as z from 'zod/mini';
import { generateRoom } from '../random/generate-room.ts';
import { dailyRecipe } from '../random/recipe.ts';
import type { Run } from '../scores/runs.ts';
import { addDays, dayAt, type Day } from './days.ts';
import type { DailyRoom } from './escapes.ts';

/** Only the day's own room was offered then, but its game could be left and finished later. */
const MOST_DAYS_LATE = 7;

/** How classic rooms were named, in English and in Polish. It spares most other runs the search. */
const GENERATED_TITLE = / in the |^Pokój nr \d{8}$/;

const entrySchema = z.object({ version: z.literal(1), room: z.string() });

const keys = new Map<Day, string>();

/** The `contentKey` of a day's classic room, which is worked out only once. */
async function classicKey(day: Day): Promise<string> {
  const name = `classic-daily.${day}`;
  let room = keys.get(day) ?? entrySchema.safeParse(readRaw(name)).data?.room;
  if (room === undefined) {
    room = contentKey(await generateRoom(dailyRecipe(day, 'classic')));
    writeRaw(name, { version: 1, room });
  }
  keys.set(day, room);
  return room;
}

/** The daily rooms among those of older runs, by `contentKey`. */
export async function findOlderRooms(runs: readonly Run[]): Promise<Map<string, DailyRoom>> {
  const found = new Map<string, DailyRoom>();
  const older = runs.filter(
    ({ daily, level }) => daily === undefined && GENERATED_TITLE.test(level.title ?? ''),
  );
  for (const { room, playedAt } of older.sort((a, b) => a.playedAt - b.playedAt)) {
    // The last try is the day after, for a run that was made in a time zone ahead of this one.
    const offsets = [...Array.from({ length: MOST_DAYS_LATE + 1 }, (_, late) => -late), 1];
    for (const day of offsets.map((offset) => addDays(dayAt(playedAt), offset))) {
      if (found.has(room)) break;
      if ((await classicKey(day)) === room) found.set(room, { day, style: 'classic' });
    }
  }
  return found;
}
