import { centreOf, distance, type Spot } from './field.ts';
import { CANNON } from './flight.ts';
import type { Shot } from './shot.ts';
import type { siegeWords } from './words.ts';

type Words = typeof siegeWords.en;

export const placeOf = ({ x, y }: Spot, words: Words) => words.place(Math.floor(x - CANNON.x), Math.floor(y));

/** What a shot did, in enough detail to aim the next without seeing the picture. */
export function reportOf({ flight, blasts: [crater, ...lit], after }: Shot, words: Words): string {
  if (flight.ending === 'away') return words.away;
  if (!crater) return words.ground(Math.round(flight.end.x - CANNON.x));
  if (lit.length > 0) return words.lit(lit.length, after.kegs.length);
  const nearest = Math.min(...after.kegs.map((keg) => distance(centreOf(keg), flight.end)));
  return words.hit(placeOf(flight.end, words), Math.round(flight.speed), crater.radius, Math.round(nearest));
}
