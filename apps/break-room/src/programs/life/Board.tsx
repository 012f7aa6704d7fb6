import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent } from 'react';
import { Canvas } from '../../kit/Canvas.tsx';
import { useWording } from '../../kit/wording.ts';
import { cellOf, placeAt, showing, zoomed, type Camera } from './camera.ts';
import { drawPlane } from './draw.ts';
import { isAlive, withCells, type Cell } from './plane.ts';
import { useGestures } from './useGestures.ts';
import { lifeWords } from './words.ts';

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Record<string, number> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };
const LEAP = 10;

type Props = Parameters<typeof useGestures>[0] & { readonly isRunning: boolean };

export function Board(props: Props) {
  const { plane, camera, size, isRunning, onCamera, onEdit } = props;
  const words = useWording(lifeWords);
  const frame = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cell | null>(null);
  const gestures = useGestures(props);

  function press(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [way, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    const at = cursor ?? cellOf(camera);
    if (way) {
      const length = event.shiftKey ? LEAP : 1;
      const to = { x: at.x + way.x * length, y: at.y + way.y * length };
      setCursor(to);
      onCamera((now) => showing(now, size, to));
    } else if (zoom) onCamera((now) => zoomed(now, zoom, at));
    else if (event.key === ' ' || event.key === 'Enter') {
      setCursor(at);
      onEdit(withCells(plane, [at], !isAlive(plane, at)), true);
    } else return;
    event.preventDefault();
  }

  const turnWheel = useEffectEvent((event: WheelEvent) => {
    if (!(event.target instanceof HTMLCanvasElement)) return;
    event.preventDefault();
    const units = size.width / event.target.clientWidth;
    const point = { x: event.offsetX * units, y: event.offsetY * units };
    const factor = 1.25 ** Math.max(-1, Math.min(1, -event.deltaY / 60));
    onCamera((now: Camera) => zoomed(now, factor, placeAt(now, size, point)));
  });
  // React's own wheel listener is passive, and could not keep the page from scrolling.
  useEffect(() => {
    const element = frame.current;
    element?.addEventListener('wheel', turnWheel, { passive: false });
    return () => element?.removeEventListener('wheel', turnWheel);
  }, []);

  return (
    <div ref={frame} className="board-frame">
      <Canvas
        className={`life-board ${props.tool}`}
        {...size}
        {...gestures}
        label={words.board}
        draw={(context) => drawPlane(context, plane, camera, size, cursor)}
        onKeyDown={press}
        onBlur={() => setCursor(null)}
      />
      <p className="spoken" aria-live="polite">
        {cursor && !isRunning && words.cell(cursor.x, cursor.y, isAlive(plane, cursor))}
      </p>
    </div>
  );
}
