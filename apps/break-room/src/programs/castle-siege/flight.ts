import { clamp } from '@critical-mass/ui/clamp.ts';
import { centreOf, WIDTH, type Field, type Spot } from './field.ts';

export const GRAVITY = 9.81;
export const CANNON: Spot = { x: 16, y: 6 };
/** Degrees above the horizontal. */
export const ANGLE = { min: 0, max: 85 };
/** Metres a second. */
export const SPEED = { min: 20, max: 60 };
/** Seconds of flight between two points of a path. */
const TIME_STEP = 1 / 30;

export interface Aim {
  readonly angle: number;
  readonly speed: number;
}

export interface Flight {
  readonly path: readonly Spot[];
  readonly end: Spot;
  readonly ending: 'castle' | 'ground' | 'away';
  /** At the end. */
  readonly speed: number;
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

const fitted = (value: number, { min, max }: typeof ANGLE) => clamp(Math.round(value * 10) / 10, min, max);

/** The nearest aim that the cannon can take, to a tenth. */
export const possibleAim = ({ angle, speed }: Aim): Aim => ({
  angle: fitted(angle, ANGLE),
  speed: fitted(speed, SPEED),
});

/** The pixels that a segment enters, in order. Each shares a side with the last, so no diagonal wall leaks. */
export function* sweep(from: Spot, to: Spot): Generator<Spot> {
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  const lastX = Math.floor(to.x);
  const lastY = Math.floor(to.y);
  const stepX = Math.sign(lastX - x);
  const stepY = Math.sign(lastY - y);
  while (x !== lastX || y !== lastY) {
    const untilColumn = x === lastX ? Infinity : (x + Math.max(stepX, 0) - from.x) / (to.x - from.x);
    const untilRow = y === lastY ? Infinity : (y + Math.max(stepY, 0) - from.y) / (to.y - from.y);
    if (untilColumn < untilRow) x += stepX;
    else y += stepY;
    yield { x, y };
  }
}

/** Follows a ball, with no air to slow it, to the first thing in its way. */
export function fly(field: Field, { angle, speed }: Aim): Flight {
  const across = speed * Math.cos(radians(angle));
  let up = speed * Math.sin(radians(angle));
  const path = [CANNON];
  const stop = (end: Spot, ending: Flight['ending']): Flight => ({
    path: [...path, end],
    end,
    ending,
    speed: Math.sqrt(Math.max(speed ** 2 + 2 * GRAVITY * (CANNON.y - end.y), 0)),
  });
  for (let from = CANNON; ;) {
    const to = { x: from.x + across * TIME_STEP, y: from.y + (up - (GRAVITY * TIME_STEP) / 2) * TIME_STEP };
    up -= GRAVITY * TIME_STEP;
    // Most of a flight is through empty air, which is quicker to rule out than to sweep.
    if (!field.isEmptyBetween(from, to)) {
      for (const pixel of sweep(from, to)) {
        if (field.at(pixel.x, pixel.y) !== 'air') return stop(centreOf(pixel), 'castle');
      }
    }
    if (to.y < 0) return stop({ x: from.x + ((to.x - from.x) * from.y) / (from.y - to.y), y: 0 }, 'ground');
    if (to.x > WIDTH) return stop(to, 'away');
    path.push(to);
    from = to;
  }
}
