import type { Style } from '@critical-mass/generator';
import { parOf, readLevel } from '@critical-mass/level';
import * as z from 'zod/mini';
import { STYLES } from '../random/recipe.ts';
import { starsFor } from '../scores/earned-stars.ts';
import type { Run } from '../scores/runs.ts';
import { dayAt, readDay, type Day } from './days.ts';

const noteSchema = z.object({
  day: z.string(),
  style: z.enum(STYLES),
  /** By the player's clock at the time, so that a journey to another time zone changes no streak. */
  playedOn: z.string(),
});

/** What a run of a daily room says of it. */
export type DailyNote = z.infer<typeof noteSchema>;

export interface DailyRoom {
  readonly day: Day;
  readonly style: Style;
}

export interface DailyEscape extends DailyRoom {
  readonly run: Run;
  readonly par: number | null;
  readonly stars: number;
  readonly isOnItsDay: boolean;
}

function noteOf(run: Run): DailyNote | undefined {
  const note = noteSchema.safeParse(run.daily).data;
  return note && readDay(note.day) ? note : undefined;
}

function parFor({ par, level }: Run): number | null {
  if (par !== undefined) return par;
  const room = readLevel(level).level;
  return room && parOf(room);
}

/**
 * The runs that are of daily rooms, best first. A run without a note counts if its room is known from another's, or is
 * among `olderRooms`, which go by `contentKey`.
 */
export function dailyEscapes(
  runs: readonly Run[],
  olderRooms: ReadonlyMap<string, DailyRoom>,
): DailyEscape[] {
  const live = runs.filter((run) => run.deletedAt === null).map((run) => ({ run, note: noteOf(run) }));
  const rooms = new Map(olderRooms);
  for (const { run, note } of live) if (note) rooms.set(run.room, note);
  return live
    .flatMap(({ run, note }) => {
      const room = note ?? rooms.get(run.room);
      if (!room) return [];
      const { day, style } = room;
      const par = parFor(run);
      const isOnItsDay = (note?.playedOn ?? dayAt(run.playedAt)) === day;
      return { day, style, run, par, stars: starsFor(run.time, par), isOnItsDay };
    })
    .sort((a, b) => b.stars - a.stars || a.run.time - b.run.time || +a.run.isHinted - +b.run.isHinted);
}
