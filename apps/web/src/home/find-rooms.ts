// The first release stored a game under its room's `contentKey` alone. This finds those rooms again.
import { standardRoom } from '@critical-mass/campaign';
import { chapters } from '@critical-mass/campaign/chapters';
import { contentKey, load, readLevel, toLevelFile, type Level } from '@critical-mass/level';
import { readLocal } from '@critical-mass/storage/local.ts';
import { href } from '@critical-mass/ui/route.ts';
import * as z from 'zod/mini';
import { addDays, dayAt, type Day } from '../daily/days.ts';
import { rooms } from '../library/records.ts';
import { readGame, writeGame } from '../play/game-records.ts';
import { LONGEST_SAVED_ADDRESS } from '../play/saved-games.ts';
import { generateRoom } from '../random/generate-room.ts';
import { addressOf, dailyRecipe } from '../random/recipe.ts';
import { runs } from '../scores/runs.ts';
import { isLost, listGames } from './games.ts';

const lastSchema = z.object({ key: z.string(), title: z.string(), hash: z.string() });

const lostGames = () => listGames().filter(isLost);

function found(level: Level | null, address?: string): void {
  const room = level && contentKey(level);
  const record = room && readGame(room);
  if (!record || record.level !== undefined) return;
  const known = record.address ?? address;
  const kept = known && known.length <= LONGEST_SAVED_ADDRESS ? known : undefined;
  writeGame(room, { ...record, level: toLevelFile(level), address: kept });
}

/** Only the game played last had its address stored. The rooms of the pack that it names may have games too. */
function findLast(): void {
  const last = lastSchema.safeParse(readLocal('last-game')).data;
  if (!last) return;
  const record = readGame(last.key);
  const [link = ''] = last.hash.split(/&room=\d+$/);
  const { content } = load(link);
  content?.levels.forEach((level, index) => found(level, content.pack ? `${link}&room=${index + 1}` : link));
  if (!content && record && record.level === undefined)
    writeGame(last.key, { ...record, address: last.hash, title: last.title });
}

/** Gives each game that lacks a room its room, or else null, so that it is looked for only once. */
export async function findRooms(): Promise<void> {
  findLast();
  found(standardRoom(), href('play'));
  for (const { id, level } of chapters().flatMap((chapter) => chapter.rooms))
    found(level, href('campaign', { room: id }));
  if (lostGames().length === 0) return;
  for (const { records } of [await rooms.list(), await runs.list()])
    for (const { level } of records) found(readLevel(level).level);
  const tried = new Set<Day>();
  for (const { room, record } of lostGames()) {
    // A daily room was last played on its day, or past midnight into the next.
    const last = dayAt(record.updatedAt);
    for (const day of record.address ? [] : [last, addDays(last, -1)]) {
      if (tried.has(day) || readGame(room)?.level !== undefined) continue;
      tried.add(day);
      const recipe = dailyRecipe(day, 'classic');
      found(await generateRoom(recipe), addressOf(recipe));
    }
  }
  for (const { room, record } of lostGames()) writeGame(room, { ...record, level: null });
}
