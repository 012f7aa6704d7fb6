import { useDraggable, useDroppable } from '@dnd-kit/core';
import { useCallback, useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { useWords } from '../../words/workshop.ts';
import type { Editor } from '../model/editor.ts';
import type { Lens } from './lens.ts';
import { Pointers } from './pointers.ts';
import { RoomView } from './RoomView.tsx';
import { useViewport } from '@critical-mass/ui/useViewport.ts';
import './stage.css';

/** The room's place on the screen. It is one drag source and one drop target, however many cells it has. */
export function Stage({ editor, lens }: { editor: Editor; lens: Lens }) {
  const words = useWords();
  const ref = useRef<HTMLDivElement>(null);
  const viewport = useViewport(ref);
  const tool = useStore(editor.store, (state) => state.tool);
  const pointers = useMemo(() => new Pointers(editor, lens), [editor, lens]);
  const { listeners, setNodeRef: setSource, attributes } = useDraggable({ id: 'piece in the room' });
  const { setNodeRef: setTarget } = useDroppable({ id: 'room' });
  const attach = useCallback(
    (element: HTMLDivElement | null) => {
      ref.current = element;
      lens.attach(element);
      setSource(element);
      setTarget(element);
    },
    [lens, setSource, setTarget],
  );
  useEffect(() => {
    const element = ref.current;
    const wheel = (event: WheelEvent) => pointers.wheel(event);
    // React's wheel listener is passive, and could not stop the page from zooming.
    element?.addEventListener('wheel', wheel, { passive: false });
    return () => element?.removeEventListener('wheel', wheel);
  }, [pointers]);
  const before = useRef(viewport);
  useEffect(() => {
    // A toast or a bar that comes and goes changes the height alone, and must not move the room under a finger.
    if (before.current.width !== viewport.width && before.current.width > 0) lens.refit(before.current);
    before.current = viewport;
  }, [lens, viewport]);

  return (
    <div
      ref={attach}
      className={`viewport stage tool-${tool}`}
      role="application"
      aria-label={words.editor.stage}
      aria-describedby={attributes['aria-describedby']}
      // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex
      tabIndex={0}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        lens.focus();
        if (pointers.press(event.nativeEvent)) (listeners?.onPointerDown as (event: unknown) => void)(event);
      }}
      onPointerMove={(event) => pointers.move(event.nativeEvent)}
      onPointerUp={(event) => pointers.release(event.nativeEvent)}
      onPointerCancel={() => pointers.abandon()}
      onPointerLeave={(event) => pointers.leave(event.nativeEvent)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <RoomView viewport={viewport} />
    </div>
  );
}
