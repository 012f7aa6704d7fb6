import {
  closestCenter,
  DndContext,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { memo, useEffect, useMemo, useRef, useState } from 'react';
import { useWords } from '../words/workshop.ts';
import type { OpenPack } from './open-pack.ts';
import { PackRow, PlainRow } from './PackRow.tsx';
import type { RoomRecord } from './records.ts';

/** Enough to fill a screen. */
const FIRST_ROWS = 15;

/**
 * The rooms that have their picture and controls: those that have come near the screen, and those at the ends,
 * where the keyboard comes in. They keep them, so that no row loses the focus or a drag.
 */
function useFullRows(ids: readonly string[]) {
  const list = useRef<HTMLOListElement>(null);
  const [full, setFull] = useState<ReadonlySet<string>>(new Set());
  const ends = [...ids.slice(0, FIRST_ROWS), ...ids.slice(-2)];
  if (ends.some((id) => !full.has(id))) setFull(new Set([...full, ...ends]));
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const near = entries.filter((entry) => entry.isIntersecting).map(({ target }) => target);
        for (const row of near) observer.unobserve(row);
        const nearIds = near.flatMap((row) => row.getAttribute('data-plain') ?? []);
        if (near.length > 0) setFull((old) => new Set([...old, ...nearIds]));
      },
      { root: list.current?.closest('.scroller'), rootMargin: '300px' },
    );
    for (const row of list.current?.querySelectorAll('[data-plain]') ?? []) observer.observe(row);
    return () => observer.disconnect();
  }, [ids]);
  return [list, full] as const;
}

interface Props {
  pack: OpenPack;
  members: readonly RoomRecord[];
}

/** A pack's rooms in order. They are dragged by their grips, or moved with buttons. */
export const PackOrder = memo(function PackOrder({ pack, members }: Props) {
  const { library } = useWords();
  const sensors = useSensors(useSensor(PointerSensor));
  const ids = useMemo(() => members.map((record) => record.id), [members]);
  const [list, full] = useFullRows(ids);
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
      onDragEnd={({ active, over }) => pack.move(String(active.id), String((over ?? active).id))}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol ref={list} className="plain-list stack pack-order">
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
