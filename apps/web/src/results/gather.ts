import { parOf, type Content, type Results, type RoomResults } from '@critical-mass/level';
import { keyOf } from '../play/room-key.ts';
import { readDiary, senderId } from './diary.ts';
import { flushAttempts } from './record-attempts.ts';

/** The diaries of those rooms that have been played, as they are now. */
export function playedRooms({ levels }: Content): RoomResults[] {
  flushAttempts();
  return [...new Map(levels.map((level) => [keyOf(level), level]))].flatMap(([key, level]) => {
    const { attempts, rating, comment } = readDiary(key);
    if (attempts.length === 0 && levels.length > 1) return [];
    const rounded = attempts.map((attempt) => ({ ...attempt, duration: Math.round(attempt.duration) }));
    return { level, par: parOf(level), rating, comment, attempts: rounded };
  });
}

export function resultsOf({ pack }: Content, name: string, rooms: readonly RoomResults[]): Results {
  return { sender: senderId(), name: name.trim(), sentAt: Date.now(), pack: pack?.id ?? '', rooms };
}
