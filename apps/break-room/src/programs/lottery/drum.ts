import type { Random } from '@critical-mass/random';
import { lengthOf, wallsThrough, type Disc, type Vector } from '../../discs/shapes.ts';

// The drum's centre is the origin, and y grows downward.
export const DRUM_RADIUS = 10;
export const BALL_RADIUS = 0.7;
export const MOST_BALLS = 49;

/** A ball that comes within `reach` of the mouth is sucked into the box. */
export const MOUTH = { x: 0, y: -DRUM_RADIUS, reach: 1.5 };
/** The blower's column of air, from the floor up to `top`. */
export const JET = { halfWidth: 2.2, top: 1 };

export interface Ball extends Disc {
  readonly number: number;
}

/** Halves each side of a square three times. Engines agree on square roots but not on sines, and a seed must draw the same balls everywhere. */
function corners(): Vector[] {
  let points = [
    { x: DRUM_RADIUS, y: 0 },
    { x: 0, y: DRUM_RADIUS },
    { x: -DRUM_RADIUS, y: 0 },
    { x: 0, y: -DRUM_RADIUS },
    { x: DRUM_RADIUS, y: 0 },
  ];
  for (let round = 0; round < 3; round++) {
    const halved = wallsThrough(points).flatMap(({ from, to }) => {
      const scale = DRUM_RADIUS / lengthOf(from.x + to.x, from.y + to.y);
      return [{ x: (from.x + to.x) * scale, y: (from.y + to.y) * scale }, to];
    });
    points = [...points.slice(0, 1), ...halved];
  }
  return points;
}

export const WALLS = wallsThrough(corners());

const RACK = { columns: 7, spacing: 1.6, top: -6.6, play: 0.08 };

/** The balls in their rack, each a little out of place. That is all the chance there is in a draw. */
export function rack(count: number, random: Random): Ball[] {
  const play = () => random.uniform(-RACK.play, RACK.play);
  return Array.from({ length: count }, (_, index) => ({
    number: index + 1,
    x: ((index % RACK.columns) - (RACK.columns - 1) / 2) * RACK.spacing + play(),
    y: RACK.top + Math.floor(index / RACK.columns) * RACK.spacing + play(),
    vx: 0,
    vy: 0,
    radius: BALL_RADIUS,
    mass: 1,
  }));
}
