import { distance, type Game, type Size } from '@critical-mass/core';
import { clamp } from '@critical-mass/ui/clamp.ts';
import { ArrowRight, DoorOpen } from 'lucide-react';
import { isInView, type Camera } from '../board/camera.ts';
import { useWords } from '../surroundings.ts';

/** Its middle keeps this far from the edge, in pixels. */
const INSET = { x: 30, y: 20 };

/** While no door is in view, this stands at the edge and points to the nearest. A tap on it shows the whole room. */
export function DoorPointer({
  game: { world, homer },
  camera,
  viewport,
  toggle,
}: {
  game: Game;
  camera: Camera;
  viewport: Size;
  toggle?: () => void;
}) {
  const { play } = useWords();
  const doors = [...world.exits].map((exit) => ({
    x: (exit % world.width) + 1,
    y: Math.floor(exit / world.width) + 1,
  }));
  const [door] = doors.sort((a, b) => distance(a, homer) - distance(b, homer));
  if (!door || doors.some((each) => isInView(camera, each, viewport))) return null;
  const [x, y] = [camera.left + (door.x - 0.5) * camera.cell, camera.top + (door.y - 0.5) * camera.cell];
  const [left, top] = [
    clamp(x, INSET.x, viewport.width - INSET.x),
    clamp(y, INSET.y, viewport.height - INSET.y),
  ];
  return (
    <button
      type="button"
      className="door-pointer"
      tabIndex={-1}
      aria-label={play.toDoor}
      style={{ left, top }}
      // It lies over a cell, and the tap is not meant for that.
      onPointerDown={(event) => event.stopPropagation()}
      onClick={toggle}
    >
      <DoorOpen size={18} />
      <ArrowRight size={18} style={{ rotate: `${Math.atan2(y - top, x - left)}rad` }} />
    </button>
  );
}
