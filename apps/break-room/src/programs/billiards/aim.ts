import { clamp } from '@critical-mass/ui/clamp.ts';
import { distance, lengthOf, nearestOn, type Vector } from '../../discs/shapes.ts';
import { FULL_SPEED, LEAST_SPEED, speedOf } from './game.ts';
import { BALL_RADIUS, HALF_LENGTH, pocketAt, WALLS, type Ball } from './table.ts';

/** How finely a path is searched for cushions and pockets. */
const PACE = 0.25;

export const DEGREE = Math.PI / 180;

export const angleOf = ({ x, y }: Vector): number => Math.atan2(y, x);

export const bearing = (from: Vector, to: Vector): number => Math.atan2(to.y - from.y, to.x - from.x);

export const ahead = (from: Vector, angle: number, length: number): Vector => ({
  x: from.x + Math.cos(angle) * length,
  y: from.y + Math.sin(angle) * length,
});

/** A shot's velocity, with its speed brought within what the cue can do. */
export const shotAt = (angle: number, speed: number): Vector =>
  ahead({ x: 0, y: 0 }, angle, clamp(speed, LEAST_SPEED, FULL_SPEED));

export const percentOf = (shot: Vector): number => Math.round((100 * speedOf(shot)) / FULL_SPEED);

export const pointedAt = (shot: Vector, angle: number): Vector => shotAt(angle, lengthOf(shot.x, shot.y));

/** Where a ball's centre is when it first meets something. With neither a ball nor a pocket, that is a cushion. */
export interface Contact {
  readonly at: Vector;
  readonly ball?: Ball;
  readonly pocket?: Vector;
}

function lengthToTouch(from: Vector, angle: number, other: Vector): number {
  const off = bearing(from, other) - angle;
  const along = distance(from, other) * Math.cos(off);
  const room = (2 * BALL_RADIUS) ** 2 - (distance(from, other) * Math.sin(off)) ** 2;
  return along > 0 && room > 0 ? along - Math.sqrt(room) : Infinity;
}

export function firstContact(balls: readonly Ball[], moving: Ball, angle: number): Contact {
  let nearest: { length: number; ball?: Ball } = { length: 3 * HALF_LENGTH };
  for (const ball of balls) {
    const length = ball === moving ? Infinity : lengthToTouch(moving, angle, ball);
    if (length < nearest.length) nearest = { length, ball };
  }
  for (let length = PACE; length < nearest.length; length += PACE) {
    const at = ahead(moving, angle, length);
    const pocket = pocketAt(at);
    if (pocket ?? WALLS.some((wall) => distance(at, nearestOn(wall, at)) < BALL_RADIUS))
      return { at, pocket };
  }
  return { at: ahead(moving, angle, nearest.length), ball: nearest.ball };
}

/** The direction of the next ball anticlockwise from an angle. */
export function nextBearing(cueBall: Vector, targets: readonly Vector[], angle: number): number {
  const turnTo = (other: number) => (other - angle - 1e-6 + 4 * Math.PI) % (2 * Math.PI);
  return targets.map((ball) => bearing(cueBall, ball)).sort((a, b) => turnTo(a) - turnTo(b))[0] ?? angle;
}
