import type { RoomRecord } from './records.ts';

/** Lower case without accents, so that "paczek" finds "Pączek". */
const plain = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ł', 'l');

/** The rooms that are not deleted and have every word of the query, newest first. */
export function findRooms(records: readonly RoomRecord[], query: string): RoomRecord[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const matches = ({ level }: RoomRecord) => {
    const text = plain(
      [level.title, level.author, level.description].filter((part) => typeof part === 'string').join(' '),
    );
    return words.every((word) => text.includes(word));
  };
  return records
    .filter((record) => record.deletedAt === null && (words.length === 0 || matches(record)))
    .sort((a, b) => b.updatedAt - a.updatedAt);
}
