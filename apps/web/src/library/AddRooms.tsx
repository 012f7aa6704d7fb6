import { LIMITS } from '@critical-mass/level';
import { Plus } from 'lucide-react';
import { memo, useState } from 'react';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { focusNeighbourOf } from '@critical-mass/ui/focus.ts';
import { useWords } from '../words/workshop.ts';
import type { OpenPack } from './open-pack.ts';
import { draftOf, type RoomRecord } from './records.ts';
import { findRooms } from './search.ts';
import { SearchBox } from './SearchBox.tsx';

const OFFERED = 30;

interface Props {
  pack: OpenPack;
  members: readonly RoomRecord[];
  all: readonly RoomRecord[];
}

/** Offers the rooms that a pack does not have yet. */
export const AddRooms = memo(function AddRooms({ pack, members, all }: Props) {
  const { library, app } = useWords();
  const [query, setQuery] = useState('');
  const taken = new Set(members);
  const others = findRooms(
    all.filter((room) => !taken.has(room)),
    query,
  );
  const isFull = members.length >= LIMITS.levels;
  return (
    <section className="card stack">
      <h2>{library.addRooms}</h2>
      <SearchBox query={query} onChange={setQuery} />
      {isFull && <p className="soft">{library.fullPack(LIMITS.levels)}</p>}
      {!isFull && others.length === 0 && <p className="soft">{library.noMatch}</p>}
      {others.slice(0, OFFERED).map((record) => {
        const draft = draftOf(record);
        return (
          <button
            key={record.id}
            type="button"
            className="button pictured add-room"
            disabled={isFull}
            data-once
            onClick={({ currentTarget }) => {
              focusNeighbourOf(currentTarget);
              pack.add(record.id);
            }}
          >
            {draft && <Thumbnail picture={draft} size={48} />}
            <span className="grow">{record.level.title || app.untitled}</span>
            <Plus aria-hidden />
          </button>
        );
      })}
    </section>
  );
});
