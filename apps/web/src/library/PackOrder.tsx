import {
  closestCenter,
  DndContext,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { memo, useMemo, useState } from 'react';
import { useWords } from '../words/workshop.ts';
import type { OpenPack } from './open-pack.ts';
import { PackRow, PlainRow } from './PackRow.tsx';
import type { RoomRecord } from './records.ts';
import { useFullRows } from './useFullRows.ts';

interface Props {
  pack: OpenPack;
  members: readonly RoomRecord[];
}

/** A pack's rooms in order. They are dragged by their grips, or moved with buttons. */
export const PackOrder = memo(function PackOrder({ pack, members }: Props) {
  const { library } = useWords();
  const sensors = useSensors(useSensor(PointerSensor));
  const ids = useMemo(() => members.map((record) => record.id), [members]);
  const [isDragging, setDragging] = useState(false);
  const [list, full] = useFullRows(ids, isDragging);
  const say = ({ over }: Pick<DragEndEvent, 'over'>) =>
    over ? library.position(ids.indexOf(String(over.id)) + 1) : undefined;
  const announcements = {
    onDragStart: () => undefined,
    onDragOver: say,
    onDragEnd: say,
    onDragCancel: () => undefined,
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragStart={() => setDragging(true)}
      onDragCancel={() => setDragging(false)}
      onDragEnd={({ active, over }) => {
        setDragging(false);
        pack.move(String(active.id), String((over ?? active).id));
      }}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol ref={list} className="plain-list pack-order">
          {members.map((record, index) =>
            full.has(record.id) ? (
              <PackRow
                key={record.id}
                {...{ record, index, pack }}
                earlier={ids[index - 1]}
                later={ids[index + 1]}
              />
            ) : (
              <PlainRow key={record.id} record={record} index={index} />
            ),
          )}
        </ol>
      </SortableContext>
    </DndContext>
  );
});
