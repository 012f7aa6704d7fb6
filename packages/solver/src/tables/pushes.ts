import type { Floor } from '../engine/floor.ts';
import type { Detours } from './detours.ts';
import { NEVER } from './distances.ts';
import type { WorkList } from './walks.ts';

/** A stance is a piece's cell, with Homer ready to push it in one direction. */
export const stanceOf = (cell: number, direction: number) => cell * 4 + direction;

export interface Terrain {
  /** What it costs Homer to clear each cell; `NEVER` for a wall. */
  readonly tolls: Int32Array;
  /** The same for the piece, which must also keep away from what it would react with. */
  readonly pieceTolls: Int32Array;
  readonly detours: Detours;
  readonly pushSeconds: number;
  /** Ways from this cell that would cost more than `most` are left out. */
  readonly from: number;
  readonly most: number;
}

/** For each stance, the cheapest way to push one piece to its goal, with Homer's walks round it. */
export class PushCosts {
  readonly costs: Int32Array;
  /** The next stance on that way; -1 where it ends. */
  readonly next: Int16Array;

  constructor(
    private readonly floor: Floor,
    private readonly work: WorkList,
  ) {
    this.costs = new Int32Array(floor.size * 4);
    this.next = new Int16Array(floor.size * 4);
  }

  clear(): void {
    this.costs.fill(NEVER);
  }

  offer(stance: number, cost: number, next = -1): void {
    if (cost >= (this.costs[stance] ?? 0)) return;
    this.costs[stance] = cost;
    this.next[stance] = next;
    this.work.add(stance);
  }

  /** Works back from the stances on offer. A piece that has come to `restsAt` is not pushed on. */
  spread({ tolls, pieceTolls, detours, pushSeconds, from, most }: Terrain, restsAt: number): void {
    const { costs, work } = this;
    const { offsets, world } = this.floor;
    const { stepTime } = world.rules;
    for (let stance = work.take(); stance >= 0; stance = work.take()) {
      const [cell, direction, cost] = [stance >> 2, stance & 3, costs[stance] ?? 0];
      if (cost + pushSeconds * this.floor.distance(from, cell) > most) continue;
      const offset = offsets[direction] ?? 0;
      const stand = cell - offset;
      if (stand !== restsAt && (tolls[stand - offset] ?? NEVER) < NEVER)
        this.offer(stanceOf(stand, direction), cost + pushSeconds + (pieceTolls[cell] ?? 0), stance);
      if (cell === restsAt) continue;
      const arrived = cost + (tolls[stand] ?? 0);
      for (let other = 0; other < 4; other++) {
        const sideways = offsets[other] ?? 0;
        if (other === direction || (tolls[cell - sideways] ?? NEVER) >= NEVER) continue;
        const isOpposite = sideways === -offset;
        const corner = isOpposite ? NEVER : (tolls[stand - sideways] ?? NEVER);
        if (corner < NEVER) this.offer(stanceOf(cell, other), arrived + corner + 2 * stepTime, stance);
        else if (!isOpposite || !this.hasFlank(tolls, cell, direction)) {
          const steps = detours.steps(cell, direction, other);
          if (steps < NEVER) this.offer(stanceOf(cell, other), arrived + steps * stepTime, stance);
        }
      }
    }
  }

  /** Whether Homer can get to the far side of a piece by two corners. */
  private hasFlank(tolls: Int32Array, cell: number, direction: number): boolean {
    const { offsets } = this.floor;
    const [along, across] = [offsets[direction] ?? 0, offsets[direction ^ 2] ?? 0];
    const isOpen = (side: number) =>
      (tolls[side - along] ?? NEVER) + (tolls[side] ?? NEVER) + (tolls[side + along] ?? NEVER) < NEVER;
    return isOpen(cell + across) || isOpen(cell - across);
  }
}

/** A rough cost of pushing a piece from one cell to each other, as if Homer could always get behind it. */
export function roughPushCosts(
  floor: Floor,
  work: WorkList,
  tolls: Int32Array,
  from: number,
  seconds: number,
) {
  const costs = new Int32Array(floor.size).fill(NEVER);
  costs[from] = 0;
  for (let cell = from; cell >= 0; cell = work.take()) {
    for (const offset of floor.offsets) {
      const cost = (costs[cell] ?? 0) + seconds + (tolls[cell + offset] ?? NEVER);
      if (cost >= (costs[cell + offset] ?? 0) || (tolls[cell - offset] ?? NEVER) >= NEVER) continue;
      costs[cell + offset] = cost;
      work.add(cell + offset);
    }
  }
  return costs;
}
