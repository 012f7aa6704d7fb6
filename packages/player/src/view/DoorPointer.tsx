import { distance, type Game, type Size } from '@critical-mass/core';
import { clamp } from '@critical-mass/ui/clamp.ts';
import { ArrowRight, DoorOpen } from 'lucide-react';
import { isInView, type Camera } from '../board/camera.ts';
import { useWords } from '../surroundings.ts';

/** Its middle keeps this far from the edge, in pixels. */
const INSET = { x: 30, y: 20 };

/** While no door is in view, this stands at the edge and points to the nearest. */
export function DoorPointer({
  game: { world, homer },
  camera,
  viewport,
}: {
  game: Game;
  camera: Camera;
  viewport: Size;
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
    <span className="door-pointer" role="img" aria-label={play.toDoor} style={{ left, top }}>
      <DoorOpen size={18} />
      <ArrowRight size={18} style={{ rotate: `${Math.atan2(y - top, x - left)}rad` }} />
    </span>
  );
}
