import { toLevelFile, type Content, type Draft } from '@critical-mass/level';
import { href } from '@critical-mass/ui/route.ts';
import { stamped } from '@critical-mass/storage/writer.ts';
import { packs, rooms, type PackRecord, type RoomRecord } from './records.ts';

/** Adds rooms to the library as new records. Gives the address at which to edit them. */
export async function importRooms({ pack, levels }: Content<Draft>): Promise<string> {
  const records = levels.map((draft) => stamped<RoomRecord>({ level: toLevelFile(draft), unapplied: null }));
  const ids = records.map((record) => record.id);
  await rooms.writeAll(records.map((record) => ({ record, base: null })));
  if (!pack) return href('edit', { room: ids[0] ?? '' });
  const { id: packId, ...texts } = pack;
  const record = stamped<PackRecord>({ ...texts, ...(packId && { packId }), rooms: ids });
  await packs.write(record, null);
  return href('pack', { id: record.id });
}
