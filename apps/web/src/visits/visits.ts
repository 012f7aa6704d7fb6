import { toLevelFile, type Content } from '@critical-mass/level';
import { rawKeys, readRaw, writeRaw } from '@critical-mass/storage/raw-local.ts';
import { newId } from '@critical-mass/storage/shelf.ts';
import * as z from 'zod/mini';
import { createStore } from 'zustand';
import { keyOf } from '../play/room-key.ts';

// The progress itself is in the runs, and a link or file can be opened again, so a refused write is no loss.
const PREFIX = 'visit.';
const MOST_VISITS = 100;
/** Of one room, as far back as runs are looked for. */
const MOST_VERSIONS = 8;

const schema = z.object({
  version: z.literal(1),
  id: z.string(),
  /** Null for a room on its own. */
  pack: z.nullable(z.object({ id: z.optional(z.string()) })),
  title: z.string(),
  author: z.string(),
  address: z.string(),
  openedAt: z.number(),
  /** The first room, for its picture. */
  cover: z.unknown(),
  /** By `contentKey`, with those of their earlier versions. */
  rooms: z.array(z.object({ key: z.string(), title: z.string(), former: z.array(z.string()) })),
});

/** A room or pack that the player has opened. */
export type Visit = z.infer<typeof schema>;
type Room = Visit['rooms'][number];

/** Counts this tab's writes. */
export const visitChanges = createStore(() => 0);

export function writeVisit(id: string, visit: Visit | null): void {
  writeRaw(PREFIX + id, visit ?? undefined);
  visitChanges.setState((count) => count + 1, true);
}

/** The latest first. */
export function listVisits(): Visit[] {
  return rawKeys(PREFIX)
    .flatMap((key) => schema.safeParse(readRaw(key)).data ?? [])
    .sort((a, b) => b.openedAt - a.openedAt);
}

/** A pack is known by its id. Without one it is known by most of its rooms, or by its title and author with some likeness. */
export function visitTo({ pack, levels }: Content): Visit | undefined {
  const keys = new Set(levels.map(keyOf));
  const shared = ({ rooms }: Visit) => rooms.filter(({ key }) => keys.has(key)).length;
  const sharesRooms = (visit: Visit) => shared(visit) * 2 > Math.max(visit.rooms.length, keys.size);
  const isAlike = (visit: Visit) =>
    shared(visit) > 0 || visit.rooms.every(({ title }, index) => title === levels[index]?.title);
  return listVisits().find((visit) => {
    if (!pack || !visit.pack) return !pack && !visit.pack && sharesRooms(visit);
    if (pack.id && visit.pack.id) return pack.id === visit.pack.id;
    const isNamesake = pack.title !== '' && pack.title === visit.title && pack.author === visit.author;
    return (isNamesake && isAlike(visit)) || sharesRooms(visit);
  });
}

/** Gives each room its earlier versions. A changed room is known by its title, or else by its place after the room before it. */
function lineUp(rooms: readonly Omit<Room, 'former'>[], before: readonly Room[]): Room[] {
  const keys = new Set(rooms.map(({ key }) => key));
  const titles = new Set(rooms.map(({ title }) => title).filter(Boolean));
  const byKey = new Map(before.map((room) => [room.key, room]));
  const gone = new Set(before.filter(({ key }) => !keys.has(key)));
  let previous: Room | undefined;
  return rooms.map(({ key, title }) => {
    const same = byKey.get(key);
    const following = before[previous ? before.indexOf(previous) + 1 : 0];
    const isInItsPlace =
      following && gone.has(following) && !titles.has(following.title) && (!title || !following.title);
    const changed = same
      ? undefined
      : ([...gone].find((room) => title && room.title === title) ?? (isInItsPlace ? following : undefined));
    if (changed) gone.delete(changed);
    previous = same ?? changed ?? previous;
    const former = changed
      ? [changed.key, ...changed.former].filter((each) => each !== key)
      : (same?.former ?? []);
    return { key, title, former: former.slice(0, MOST_VERSIONS) };
  });
}

export function noteVisit(content: Content, address: string): Visit {
  const { pack, levels } = content;
  const [first] = levels;
  const earlier = visitTo(content);
  const { rows, kinds } = first ? toLevelFile(first) : {};
  const visit: Visit = {
    ...{
      version: 1,
      id: earlier?.id ?? newId(),
      pack: pack && { id: pack.id },
      address,
      openedAt: Date.now(),
    },
    title: (pack ?? first)?.title ?? '',
    author: (pack ?? first)?.author ?? '',
    cover: { rows, kinds },
    rooms: lineUp(
      levels.map((level) => ({ key: keyOf(level), title: level.title })),
      earlier?.rooms ?? [],
    ),
  };
  writeVisit(visit.id, visit);
  for (const { id } of earlier ? [] : listVisits().slice(MOST_VISITS)) writeVisit(id, null);
  return visit;
}
