import type { Kind } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import type { Corridor } from './corridor.ts';
import type { PushCosts } from './costs.ts';
import type { Terrain } from './terrain.ts';

/** One way to walk to a piece and push it to its slot. */
export interface Leg {
  /** Of the piece. */
  readonly index: number;
  readonly slot: number;
  readonly walk: Int32Array;
  readonly push: PushCosts;
  readonly stance: number;
  readonly pushing: number;
}

/** A leg for each piece that is not yet in its slot. */
export type Itinerary = readonly Leg[];

/** Numbers in the tables that the remembered itineraries may keep alive, at worst. */
const MOST_KEPT = 500_000;

/** The orders in which the pieces could be delivered, and the sides from which each could be begun. */
export class Itineraries {
  private readonly known = new Map<number, Itinerary[]>();

  constructor(
    private readonly board: Board,
    private readonly corridor: Corridor,
    private readonly kind: Kind,
    private readonly slots: readonly number[],
  ) {}

  /** `obstacles` is the hash of the terrain. */
  from(pieces: readonly number[], terrain: Terrain, obstacles: number): Itinerary[] {
    const { slots, known } = this;
    const key = pieces.reduce(mix, obstacles) >> 1;
    let itineraries = known.get(key);
    if (itineraries) return itineraries;
    if (known.size * this.board.size > MOST_KEPT) known.clear();
    const placed = slots.filter((slot, index) => slot === pieces[index]);
    const moving = [...pieces.keys()].filter((index) => pieces[index] !== slots[index]);
    known.set(key, (itineraries = moving.length === 0 ? [[]] : []));
    for (const first of moving) {
      const filled = [...placed, slots[first] ?? 0];
      const rest: Leg[] = [];
      for (const index of moving) {
        const [leg] = index === first ? [] : this.legsOf(pieces, terrain, index, filled, filled.at(-1));
        if (!leg) continue;
        rest.push(leg);
        filled.push(leg.slot);
      }
      if (rest.length < moving.length - 1) continue;
      for (const leg of this.legsOf(pieces, terrain, first, placed)) itineraries.push([leg, ...rest]);
    }
    this.board.spend(500);
    return itineraries;
  }

  /** A leg for each good side of a piece, or only the best one for a walk that starts at `from`. */
  private legsOf(
    pieces: readonly number[],
    terrain: Terrain,
    index: number,
    filled: readonly number[],
    from?: number,
  ): Leg[] {
    const { board, kind } = this;
    const spot = pieces[index] ?? 0;
    const push = this.corridor.pushesOf(terrain, index, filled);
    const legs: Leg[] = [];
    let least = NEVER;
    for (let side = 0; push && side < 4; side++) {
      const stance = 4 * spot + side;
      const behind = board.beside(spot, side ^ 1);
      const pushing = terrain.pushingAtOnce(push, stance, kind);
      if (pushing >= least || terrain.isSolid(behind) || pieces.includes(behind)) continue;
      // Walking round to another side is better.
      if (pushing >= (push.seconds[stance] ?? 0) + kind.seconds) continue;
      const walk = terrain.walkTo(spot, side);
      if (from !== undefined) {
        if (pushing + (walk[from] ?? NEVER) >= least) continue;
        least = pushing + (walk[from] ?? NEVER);
        legs.length = 0;
      }
      legs.push({ index, slot: this.slots[index] ?? 0, walk, push, stance, pushing });
    }
    return legs;
  }
}
