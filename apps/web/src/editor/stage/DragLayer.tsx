import {
  DndContext,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useSensor,
  useSensors,
  type DragStartEvent,
  type Modifier,
} from '@dnd-kit/core';
import { useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import { useWords } from '../../words/workshop.ts';
import type { Editor } from '../model/editor.ts';
import { PieceImage } from '../pieces.tsx';
import type { Lens } from './lens.ts';
import { DRAG_DISTANCE } from './pointers.ts';

const SENSOR = { activationConstraint: { distance: DRAG_DISTANCE } };
const OFF_THE_ROOM = { x: -1, y: -1 };
const GHOST = 44;

// The editor announces drags by cell, which says more than dnd-kit can know.
const silent = () => undefined;
const SILENT = { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent };

/** Holds the ghost beside the pointer, wherever on its source the drag began. */
const besidePointer: Modifier = ({ activatorEvent, draggingNodeRect, transform }) => {
  if (!(activatorEvent instanceof MouseEvent) || !draggingNodeRect) return transform;
  const x = transform.x + activatorEvent.clientX - draggingNodeRect.left + 6;
  return { ...transform, x, y: transform.y + activatorEvent.clientY - draggingNodeRect.top - GHOST - 6 };
};

/** Turns drags from the palette, and within the room, into the editor's gestures. */
export function DragLayer({ editor, lens, children }: { editor: Editor; lens: Lens; children: ReactNode }) {
  const words = useWords();
  const sensors = useSensors(useSensor(PointerSensor, SENSOR));
  const kinds = useStore(editor.store, (state) => state.history.draft.kinds);
  const ghost = useStore(editor.store, ({ gesture }) =>
    gesture?.by === 'drag' ? gesture.stroke.glyph : null,
  );
  const pointer = useRef({ clientX: 0, clientY: 0 });
  const isDragging = () => editor.state.gesture?.by === 'drag';

  // dnd-kit's own deltas are adjusted for the palette's scrolling, so the cell comes from the pointer.
  function follow(event: { clientX: number; clientY: number }) {
    pointer.current = event;
    if (!isDragging()) return;
    const { x, y } = lens.pointOf(event);
    const { width, height } = lens.viewport;
    editor.pointAt(
      x >= 0 && y >= 0 && x < width && y < height ? lens.cellOf(event) : OFF_THE_ROOM,
      'pointer',
    );
  }
  useWindowEvent('pointermove', follow);

  function begin({ active, activatorEvent }: DragStartEvent) {
    if (lens.isGripped) return;
    const glyph: unknown = active.data.current?.glyph;
    if (typeof glyph === 'string') editor.begin(OFF_THE_ROOM, 'drag', 'place', glyph);
    else if (activatorEvent instanceof MouseEvent) editor.begin(lens.cellOf(activatorEvent), 'drag', 'move');
    follow(pointer.current);
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      autoScroll={false}
      accessibility={{
        announcements: SILENT,
        restoreFocus: false,
        screenReaderInstructions: { draggable: words.editor.stageHelp },
      }}
      onDragStart={begin}
      onDragEnd={() => {
        if (isDragging()) editor.commit();
        lens.focus();
      }}
      onDragCancel={() => editor.cancel()}
    >
      {children}
      <DragOverlay
        dropAnimation={null}
        modifiers={[besidePointer]}
        className="ghost"
        style={{ width: GHOST, height: GHOST }}
      >
        {ghost && <PieceImage kinds={kinds} glyph={ghost} size={GHOST} />}
      </DragOverlay>
    </DndContext>
  );
}
