import { useSortable } from '@dnd-kit/sortable';
import { ArrowDown, ArrowUp, GripVertical, X } from 'lucide-react';
import { memo } from 'react';
import { href } from '@critical-mass/ui/route.ts';
import { Thumbnail } from '@critical-mass/player/art/Thumbnail.tsx';
import { Button } from '@critical-mass/ui/Button.tsx';
import { focusNeighbourOf } from '@critical-mass/ui/focus.ts';
import { useWords } from '../words/workshop.ts';
import type { OpenPack } from './open-pack.ts';
import { draftOf, type RoomRecord } from './records.ts';
import { RoomFacts } from './RoomFacts.tsx';

interface Props {
  record: RoomRecord;
  index: number;
}

/** A row that is far from the screen. It can be found and read, and costs next to nothing. */
export const PlainRow = memo(function PlainRow({ record, index }: Props) {
  const { app } = useWords();
  return (
    <li className="card pack-row">
      <span className="grip">{index + 1}</span>
      <a className="grow" href={href('edit', { room: record.id })}>
        {record.level.title || app.untitled}
      </a>
    </li>
  );
});

interface RowProps extends Props {
  pack: OpenPack;
  /** The ids of its neighbours. */
  earlier?: string;
  later?: string;
}

export const PackRow = memo(function PackRow({ record, index, pack, earlier, later }: RowProps) {
  const { library, app } = useWords();
  const { id } = record;
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });
  const draft = draftOf(record);
  const title = record.level.title || app.untitled;
  const style = {
    translate: transform ? `0 ${transform.y}px` : undefined,
    position: 'relative',
    transition,
    zIndex: isDragging ? 1 : undefined,
  } as const;
  return (
    <li ref={setNodeRef} className="card pack-row" style={style}>
      <span className="grip" title={library.dragToOrder} {...listeners}>
        <GripVertical aria-hidden size={18} />
        {index + 1}
      </span>
      {draft && <Thumbnail picture={draft} size={48} />}
      <div className="grow pack-room">
        <a href={href('edit', { room: id })}>{title}</a>
        <RoomFacts record={record} />
      </div>
      <Button
        icon={ArrowUp}
        show="icon"
        tone="quiet"
        label={library.earlier}
        onClick={() => pack.move(id, earlier ?? id)}
      />
      <Button
        icon={ArrowDown}
        show="icon"
        tone="quiet"
        label={library.later}
        onClick={() => pack.move(id, later ?? id)}
      />
      <Button
        icon={X}
        show="icon"
        tone="quiet"
        label={library.takeOut}
        data-once
        onClick={({ currentTarget }) => {
          focusNeighbourOf(currentTarget);
          void pack.takeOut(id, title);
        }}
      />
    </li>
  );
});
