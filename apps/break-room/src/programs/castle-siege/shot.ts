import { isWhole, type Castle } from './castle.ts';
import { centreOf, type Spot } from './field.ts';
import { fly, type Aim, type Flight } from './flight.ts';

const KEG_BLAST = 11;

export const craterRadius = (speed: number) => 1 + speed / 8;

interface Blast {
  readonly centre: Spot;
  readonly radius: number;
}

export interface Shot {
  readonly aim: Aim;
  readonly flight: Flight;
  /** The ball's crater, then one for each keg that went off. None after a miss. */
  readonly blasts: readonly Blast[];
  readonly before: Castle;
  readonly after: Castle;
}

/** A keg goes off when a crater touches it, or when the part of the castle that holds it falls. */
export function shoot(before: Castle, aim: Aim): Shot {
  const flight = fly(before.field, aim);
  if (flight.ending !== 'castle') return { aim, flight, blasts: [], before, after: before };
  const field = before.field.copy();
  const blasts = [{ centre: flight.end, radius: craterRadius(flight.speed) }];
  let { kegs } = before;
  // The list grows as kegs go off.
  for (const { centre, radius } of blasts) {
    field.carve(centre, radius);
    field.crumble();
    const lit = kegs.filter((keg) => !isWhole(field, keg));
    blasts.push(...lit.map((keg) => ({ centre: centreOf(keg), radius: KEG_BLAST })));
    kegs = kegs.filter((keg) => !lit.includes(keg));
  }
  return { aim, flight, blasts, before, after: { field, kegs } };
}
