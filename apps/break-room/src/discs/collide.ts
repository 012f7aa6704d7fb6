import { lengthOf, nearestOn, type Disc, type Wall } from './shapes.ts';

/** How long ago two discs that overlap first touched, had they kept their velocities. Infinite unless they are closing. */
function timeSinceTouch(a: Disc, b: Disc): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const along = dx * vx + dy * vy;
  if (along >= 0) return Infinity;
  const excess = (a.radius + b.radius) ** 2 - dx * dx - dy * dy;
  return excess / (Math.sqrt(along * along + (vx * vx + vy * vy) * excess) - along);
}

export function drift(disc: Disc, seconds: number): void {
  disc.x += disc.vx * seconds;
  disc.y += disc.vy * seconds;
}

/** Parts two discs that came to overlap in the last `seconds`. Returns the speed at which they met, or 0. */
export function collideDiscs(a: Disc, b: Disc, restitution: number, seconds: number): number {
  const reach = a.radius + b.radius;
  if (lengthOf(b.x - a.x, b.y - a.y) >= reach) return 0;
  // A fresh hit is played from the moment of touch, so that its angle does not depend on the step.
  const since = timeSinceTouch(a, b);
  const rewind = since <= seconds ? since : 0;
  drift(a, -rewind);
  drift(b, -rewind);

  const apart = lengthOf(b.x - a.x, b.y - a.y);
  const nx = apart > 0 ? (b.x - a.x) / apart : 1;
  const ny = apart > 0 ? (b.y - a.y) / apart : 0;
  const speed = Math.max((a.vx - b.vx) * nx + (a.vy - b.vy) * ny, 0);
  const yieldBy = (disc: Disc, share: number) => {
    disc.x += nx * share * (reach - apart);
    disc.y += ny * share * (reach - apart);
    disc.vx += nx * share * (1 + restitution) * speed;
    disc.vy += ny * share * (1 + restitution) * speed;
    drift(disc, rewind);
  };
  yieldBy(a, -b.mass / (a.mass + b.mass));
  yieldBy(b, a.mass / (a.mass + b.mass));
  return speed;
}

/** Takes a disc out of a wall. Returns the speed at which it hit, 0 if it only leant on it, or null if it is clear. */
export function collideWall(disc: Disc, wall: Wall, restitution: number, seconds: number): number | null {
  const nearest = nearestOn(wall, disc);
  const apart = lengthOf(disc.x - nearest.x, disc.y - nearest.y);
  if (apart >= disc.radius) return null;
  if (apart === 0) return 0;
  const nx = (disc.x - nearest.x) / apart;
  const ny = (disc.y - nearest.y) / apart;
  const speed = Math.max(-(disc.vx * nx + disc.vy * ny), 0);
  const depth = disc.radius - apart;
  const rebound = depth <= speed * seconds ? depth * restitution : 0;
  disc.x += nx * (depth + rebound);
  disc.y += ny * (depth + rebound);
  disc.vx += nx * (1 + restitution) * speed;
  disc.vy += ny * (1 + restitution) * speed;
  return speed;
}
