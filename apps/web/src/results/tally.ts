import type { Cell } from '@critical-mass/core';
import {
  followAttempt,
  ideaOf,
  skippedBy,
  type Attempt,
  type EventPattern,
  type Followed,
  type Level,
} from '@critical-mass/level';
import { playedLevel, type ResultRecord } from './records.ts';

export interface Judged {
  readonly attempt: Attempt;
  readonly followed: Followed;
  /** Of an escape: the events of the idea that it went round, and whether it was quicker than par. */
  readonly skipped: readonly EventPattern[];
  readonly beatsPar: boolean;
}

export function judge(level: Level, par: number | null, attempt: Attempt): Judged {
  const followed = followAttempt(level, attempt);
  const hasEscaped = followed.ending === 'escaped';
  return {
    ...{ attempt, followed },
    skipped: hasEscaped ? skippedBy(level, followed.commands, ideaOf(level)) : [],
    beatsPar: hasEscaped && par !== null && followed.last.game.time < par,
  };
}

export const HEATS = ['died', 'undid', 'gaveUp'] as const;
export type Heat = (typeof HEATS)[number];

const CELLS: Record<Heat, (followed: Followed) => readonly Cell[]> = {
  died: ({ deaths }) => deaths,
  undid: ({ undos }) => undos,
  gaveUp: ({ ending, last }) =>
    ending === 'left' || ending === 'restarted' || ending === 'timeout' ? [last.game.homer] : [],
};

/** How often it happened on each cell, the most first. */
export function heatOf(heat: Heat, attempts: readonly Judged[]): { cell: Cell; count: number }[] {
  const counts = new Map<string, { cell: Cell; count: number }>();
  for (const cell of attempts.flatMap(({ followed }) => CELLS[heat](followed))) {
    const key = `${cell.x} ${cell.y}`;
    counts.set(key, { cell, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()].sort((a, b) => b.count - a.count);
}

/** Live records by the room that they are filed under, or by their version if that room is not there. */
export function byRoom(
  records: readonly ResultRecord[],
  isOwn: (id: string) => boolean,
): Map<string, ResultRecord[]> {
  const groups = new Map<string, ResultRecord[]>();
  for (const record of records
    .filter(({ deletedAt }) => deletedAt === null)
    .sort((a, b) => b.sentAt - a.sentAt || (a.attempts[0]?.at ?? 0) - (b.attempts[0]?.at ?? 0))) {
    const key = record.roomId !== null && isOwn(record.roomId) ? record.roomId : record.room;
    groups.set(key, [...(groups.get(key) ?? []), record]);
  }
  return groups;
}

export function hasFinished(record: ResultRecord): boolean {
  const level = playedLevel(record);
  return (
    level !== null && record.attempts.some((attempt) => followAttempt(level, attempt).ending === 'escaped')
  );
}

export const playersIn = (records: readonly ResultRecord[]) =>
  new Set(records.map(({ sender }) => sender)).size;
