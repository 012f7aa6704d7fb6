import { contentKey, readLevel, toLevelFile, type Level } from '@critical-mass/level';
import { rawKeys, readRaw, writeRaw } from '@critical-mass/storage/raw-local.ts';
import * as z from 'zod/mini';
import { readGame } from '../play/game-records.ts';
import type { Recipe } from './recipe.ts';

// Every room here can be generated again, so a refused write is no loss.
const PREFIX = 'generated.';
/** Besides those with a game in progress. Each takes under 1 kB. */
const MOST_ROOMS = 60;

const schema = z.object({ version: z.literal(1), at: z.number(), room: z.string(), level: z.unknown() });

const entryAt = (key: string) => schema.safeParse(readRaw(key)).data;
const keyOf = ({ style, difficulty, seed }: Recipe) => `${PREFIX}${style}.${difficulty}.${seed}`;

/** What storage would not take lasts until the tab closes. */
const refused = new Map<string, Level>();

export function cachedRoom(recipe: Recipe): Level | null {
  const key = keyOf(recipe);
  const entry = entryAt(key);
  return (entry && readLevel(entry.level).level) ?? refused.get(key) ?? null;
}

export function cacheRoom(recipe: Recipe, level: Level): void {
  const spare = rawKeys(PREFIX)
    .map((key) => ({ key, at: 0, room: '', ...entryAt(key) }))
    .filter(({ room }) => !readGame(room))
    .sort((a, b) => b.at - a.at);
  for (const { key } of spare.slice(MOST_ROOMS - 1)) writeRaw(key, undefined);
  const entry = { version: 1, at: Date.now(), room: contentKey(level), level: toLevelFile(level) };
  if (!writeRaw(keyOf(recipe), entry)) refused.set(keyOf(recipe), level);
}
