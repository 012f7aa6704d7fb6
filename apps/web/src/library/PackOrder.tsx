import {
  closestCenter,
  DndContext,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { ArrowDown, ArrowUp, GripVertical, X } from 'lucide-react';
import { href } from '@critical-mass/ui/route.ts';
import { Thumbnail } from '../art/Thumbnail.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { focusNeighbourOf } from '@critical-mass/ui/focus.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { useWords } from '../words/workshop.ts';
import { draftOf, hasErrors, type RoomRecord } from './records.ts';

interface RowProps {
  record: RoomRecord;
  index: number;
  onMove: (to: number) => void;
  onRemove: () => void;
}

function Row({ record, index, onMove, onRemove }: RowProps) {
  const { library, app } = useWords();
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id: record.id });
  const draft = draftOf(record);
  const style = {
    translate: transform ? `0 ${transform.y}px` : undefined,
    transition,
    zIndex: isDragging ? 1 : undefined,
  };
  return (
    <li ref={setNodeRef} className="card pack-row" style={style}>
      <span className="grip" title={library.dragToOrder} {...listeners}>
        <GripVertical aria-hidden size={18} />
        {index + 1}
      </span>
      {draft && <Thumbnail picture={draft} size={48} />}
      <a className="grow" href={href('edit', { room: record.id })}>
        {record.level.title || app.untitled}{' '}
        {hasErrors(record) && <span className="plate bad">{library.hasErrors}</span>}
      </a>
      <Button
        icon={ArrowUp}
        show="icon"
        tone="quiet"
        label={library.earlier}
        onClick={() => onMove(index - 1)}
      />
      <Button
        icon={ArrowDown}
        show="icon"
        tone="quiet"
        label={library.later}
        onClick={() => onMove(index + 1)}
      />
      <Button
        icon={X}
        show="icon"
        tone="quiet"
        label={library.takeOut}
        onClick={({ currentTarget }) => {
          focusNeighbourOf(currentTarget);
          onRemove();
        }}
      />
    </li>
  );
}

/** A pack's rooms in order. They are dragged by their grips, or moved with buttons. */
export function PackOrder({
  members,
  onChange,
}: {
  members: readonly RoomRecord[];
  onChange: (ids: string[]) => void;
}) {
  const { library, app } = useWords();
  const sensors = useSensors(useSensor(PointerSensor));
  const ids = members.map((record) => record.id);
  const move = (from: number, to: number) => {
    if (to >= 0 && to < ids.length && to !== from) onChange(arrayMove(ids, from, to));
  };
  const indexOf = (item: DragEndEvent['active' | 'over']) => ids.indexOf(String(item?.id));
  const say = ({ over }: Pick<DragEndEvent, 'over'>) =>
    over ? library.position(indexOf(over) + 1) : undefined;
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
      onDragEnd={({ active, over }) => move(indexOf(active), indexOf(over))}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol className="plain-list stack pack-order">
          {members.map((record, index) => (
            <Row
              key={record.id}
              record={record}
              index={index}
              onMove={(to) => move(index, to)}
              onRemove={() => {
                onChange(ids.toSpliced(index, 1));
                toast(library.tookOut(record.level.title || app.untitled), {
                  action: { label: app.undo, run: () => onChange(ids) },
                });
              }}
            />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
