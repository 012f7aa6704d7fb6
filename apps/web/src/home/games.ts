import { localKeys } from '@critical-mass/storage/local.ts';
import { joinHistories } from '../play/game-history.ts';
import { readGame, writeGame, type GameRecord } from '../play/game-records.ts';
import { hasHelp, noteHelp } from '../play/help.ts';

export interface StoredGame {
  /** The room's `contentKey`. */
  readonly room: string;
  readonly record: GameRecord;
  readonly isRemoved: boolean;
}

/** Saved by the first release, which did not store the room, and not looked for yet. */
export const isLost = ({ record, isRemoved }: StoredGame) => !isRemoved && record.level === undefined;

/** Removed games keep their places in the list, so that nothing moves under a finger and each has its own Undo. */
const removed = new Map<GameRecord, { room: string; at: number }>();

/** Whoever comes back to the list this soon can still undo. */
const REGRET_MS = 60_000;

export function dropOldRemovals(): void {
  for (const [record, { at }] of removed) if (Date.now() - at > REGRET_MS) removed.delete(record);
}

/** The games in progress and those just removed, the latest first. */
export function listGames(): StoredGame[] {
  const stored = localKeys('game.').flatMap((key) => {
    const room = key.slice('game.'.length);
    const record = readGame(room);
    return record?.steps && !record.isFinished ? [{ room, record, isRemoved: false }] : [];
  });
  const gone = [...removed].map(([record, { room }]) => ({ room, record, isRemoved: true }));
  return [...stored, ...gone].sort(
    (a, b) => b.record.updatedAt - a.record.updatedAt || a.room.localeCompare(b.room),
  );
}

export function removeGame(room: string): void {
  const record = readGame(room);
  if (record?.isHinted) noteHelp(room);
  if (record) removed.set({ ...record, isHinted: hasHelp(room) }, { room, at: Date.now() });
  writeGame(room, null);
}

/** If the room has been played since, that game goes on, with the removed one in its history. */
export function bringBack({ room, record }: StoredGame): void {
  if (!removed.delete(record)) return;
  const since = readGame(room);
  // Without a writer, a tab that is playing the room does not take the result for its own last save.
  writeGame(room, since ? { ...since, ...joinHistories(record, since), writer: undefined } : record);
}
