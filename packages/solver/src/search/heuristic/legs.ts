import type { Floor } from '../../engine/floor.ts';
import { NEVER } from '../../tables/distances.ts';
import { stanceOf, type PushCosts } from '../../tables/pushes.ts';
import type { TolledWalks } from '../../tables/walks.ts';

/** One delivery that is still to be made. */
export interface Leg {
  /** Its place among the aim's deliveries. */
  readonly index: number;
  readonly cell: number;
  readonly table: PushCosts;
  /** The table to go on with, for a piece that must be turned first. */
  readonly turned: PushCosts | undefined;
  /** What a lit donut on its way will save. */
  readonly credit: number;
}

type Start = Pick<Leg, 'cell' | 'table'>;

/** Where Homer stands for a stance. */
export function standOf({ offsets }: Floor, stance: number): number {
  return (stance >> 2) - (offsets[stance & 3] ?? 0);
}

function costFrom(floor: Floor, stance: number, table: PushCosts, walks: TolledWalks): number {
  return (walks.costs[standOf(floor, stance)] ?? NEVER) + (table.costs[stance] ?? NEVER);
}

/** The side from which a leg is best begun. */
export function bestStance(floor: Floor, { cell, table }: Start, walks: TolledWalks): number {
  let best = stanceOf(cell, 0);
  for (let stance = best + 1; stance < stanceOf(cell + 1, 0); stance++) {
    if (costFrom(floor, stance, table, walks) < costFrom(floor, best, table, walks)) best = stance;
  }
  return best;
}

/** The walk to a piece, and its pushes. */
export function costOfLeg(floor: Floor, leg: Start, walks: TolledWalks): number {
  return Math.min(NEVER, costFrom(floor, bestStance(floor, leg, walks), leg.table, walks));
}
