import type { Castle } from './castle.ts';
import { centreOf, distance, type Spot } from './field.ts';
import { ANGLE, CANNON, fly, GRAVITY, radians, SPEED, type Aim } from './flight.ts';
import { craterRadius, shoot } from './shot.ts';

/** The aims in whole numbers whose paths pass nearest to a spot. */
function aimsAt(spot: Spot): Aim[] {
  const [across, up] = [spot.x - CANNON.x, spot.y - CANNON.y];
  return Array.from({ length: ANGLE.max + 1 }, (_, angle) => {
    const drop = across * Math.tan(radians(angle)) - up;
    return {
      angle,
      speed: Math.round((across / Math.cos(radians(angle))) * Math.sqrt(GRAVITY / (2 * drop))),
    };
  }).filter(({ speed }) => speed >= SPEED.min && speed <= SPEED.max);
}

/** The aim whose crater comes nearest to a keg. */
function bestAim({ field, kegs }: Castle): Aim | undefined {
  let best: { aim: Aim; gap: number } | undefined;
  for (const keg of kegs.map(centreOf)) {
    for (const aim of aimsAt(keg)) {
      const { ending, end, speed } = fly(field, aim);
      const gap = distance(end, keg) - craterRadius(speed);
      if (ending === 'castle' && gap < (best?.gap ?? Infinity)) best = { aim, gap };
    }
  }
  return best?.aim;
}

/** Shots that set off every keg. Each one clears some pixels, so the search ends. */
export function planSiege(castle: Castle): Aim[] {
  if (castle.kegs.length === 0) return [];
  const aim = bestAim(castle);
  if (!aim) throw new Error('No shot reaches the castle.');
  return [aim, ...planSiege(shoot(castle, aim).after)];
}
