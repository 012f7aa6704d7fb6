import { FLOOR } from '@critical-mass/core';
import {
  contentKey,
  toLevelFile,
  type Attempt,
  type Draft,
  type Results,
  type RoomResults,
} from '@critical-mass/level';
import { canonical } from '@critical-mass/storage/merge.ts';
import { contentsOf, stamped, type Contents } from '@critical-mass/storage/writer.ts';
import { draftOf, packs, publicIdOf, rooms, type RoomRecord } from '../library/records.ts';
import { results, type ResultRecord } from './records.ts';

/** With less than this share of its contents in place, a room under another title is another room. */
const LEAST_LIKENESS = 0.7;

/** The share of what either room holds inside its border that the other has on the same cell. */
function likeness(a: readonly string[], b: readonly string[]): number {
  let [same, all] = [0, 0];
  for (let y = 1; y < Math.max(a.length, b.length) - 1; y++) {
    for (let x = 1; x < Math.max(a[0]?.length ?? 0, b[0]?.length ?? 0) - 1; x++) {
      const [own = FLOOR, other = FLOOR] = [a[y]?.[x], b[y]?.[x]];
      all += Number(own !== FLOOR || other !== FLOOR);
      same += Number(own !== FLOOR && own === other);
    }
  }
  return same / (all || 1);
}

/** The designer's room that was played: the very same, or else one with its title, or else one that looks much like it. */
function findRoom(played: Draft, own: readonly RoomRecord[], inPack: ReadonlySet<string>): string | null {
  const [key, drawing] = [contentKey(played), played.rows.join()];
  const ranked = own.flatMap((record) => {
    const draft = record.level.rows.join() === drawing ? draftOf(record) : null;
    const isSame = draft !== null && contentKey(draft) === key;
    const hasTitle = (record.level.title ?? '') === played.title;
    const share = isSame ? 1 : likeness(played.rows, record.level.rows);
    if (!isSame && !(hasTitle && played.title) && share < LEAST_LIKENESS) return [];
    return {
      record,
      rank: 8 * Number(inPack.has(record.id) && hasTitle) + 4 * Number(isSame) + 2 * Number(hasTitle) + share,
    };
  });
  return (
    ranked.sort((a, b) => b.rank - a.rank || b.record.updatedAt - a.record.updatedAt)[0]?.record.id ?? null
  );
}

/** An attempt that was sent half-way through, and again later, is one attempt. */
function joined(known: readonly Attempt[], sent: readonly Attempt[]): Attempt[] {
  const byStart = new Map(known.map((attempt) => [attempt.at, attempt]));
  for (const attempt of sent)
    if (attempt.trace.length > (byStart.get(attempt.at)?.trace.length ?? -1))
      byStart.set(attempt.at, attempt);
  return [...byStart.values()].sort((a, b) => a.at - b.at);
}

function updated(
  old: ResultRecord | undefined,
  sent: Results,
  room: RoomResults,
  roomId: string | null,
): Contents<ResultRecord> {
  const { sender, name, sentAt } = sent;
  const { level, par, rating, comment } = room;
  const said = old && old.sentAt >= sentAt ? old : { name, sentAt, rating, comment };
  return {
    ...{
      roomId,
      room: contentKey(level),
      level: old?.level ?? toLevelFile(level),
      par: old ? old.par : par,
      sender,
    },
    ...{
      name: said.name || old?.name || name,
      sentAt: said.sentAt,
      rating: said.rating,
      comment: said.comment,
    },
    attempts: joined(old?.attempts ?? [], room.attempts),
  };
}

export interface Filed {
  readonly records: readonly ResultRecord[];
  readonly isNews: boolean;
}

/** Files results under the designer's rooms. What she has already is not added again. */
export async function fileResults(sent: Results): Promise<Filed> {
  const [own, ownPacks, known] = await Promise.all([rooms.list(), packs.list(), results.list()]);
  const live = own.records.filter(({ deletedAt }) => deletedAt === null);
  const inPack = new Set(
    ownPacks.records.filter((pack) => publicIdOf(pack) === sent.pack).flatMap((pack) => pack.rooms),
  );
  const before = new Map(known.records.map((record) => [record.id, record]));
  // One version's results stay together, though the room has since been changed or copied.
  const liveIds = new Set(live.map(({ id }) => id));
  const placeOf = new Map(
    known.records.flatMap(({ room, roomId, deletedAt }) =>
      roomId && liveIds.has(roomId) && deletedAt === null ? [[room, roomId] as const] : [],
    ),
  );
  const after = new Map<string, ResultRecord>();
  for (const room of sent.rooms) {
    const id = `${sent.sender}.${contentKey(room.level)}`;
    const old = after.get(id) ?? before.get(id);
    const roomId = old?.roomId ?? placeOf.get(contentKey(room.level)) ?? findRoom(room.level, live, inPack);
    const contents = updated(old, sent, room, roomId);
    const isSame =
      old?.deletedAt === null &&
      canonical({ ...contentsOf(old), sentAt: 0 }) === canonical({ ...contents, sentAt: 0 });
    after.set(id, isSame ? old : stamped<ResultRecord>(contents, { id, revision: (old?.revision ?? 0) + 1 }));
  }
  const changed = [...after.values()].filter((record) => record !== before.get(record.id));
  await results.writeAll(changed.map((record) => ({ record, base: before.get(record.id) ?? null })));
  return { records: [...after.values()], isNews: changed.length > 0 };
}
