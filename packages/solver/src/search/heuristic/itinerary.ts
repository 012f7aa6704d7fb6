import type { Floor } from '../../engine/floor.ts';
import { NEVER } from '../../tables/distances.ts';
import { TolledWalks, type WorkList } from '../../tables/walks.ts';
import { TOLL } from '../../tuning.ts';
import type { Field } from './field.ts';
import { bestStance, costOfLeg, standOf, type Leg } from './legs.ts';
import { RelaxedPlan } from './relaxed-plan.ts';

/** Lays the relaxed plan out, errand by errand, and gives the cost of each. */
export class Itinerary {
  readonly plan: RelaxedPlan;
  /** From where Homer is, at this point of the plan. */
  readonly walks: TolledWalks;
  /** The first cell that the plan has Homer walk to. */
  heading: number | undefined;
  /** By delivery, the cost of the other errands if it goes first. */
  readonly rests: number[] = [];

  constructor(
    private readonly floor: Floor,
    work: WorkList,
  ) {
    this.plan = new RelaxedPlan(floor);
    this.walks = new TolledWalks(floor, work);
  }

  clear(): void {
    this.plan.clear();
    this.heading = undefined;
    this.rests.length = 0;
  }

  setOut({ tolls }: Field, from: number, pieces: readonly number[]): void {
    for (const cell of pieces) tolls[cell] = TOLL.ownPiece;
    this.walks.explore(tolls, from);
    for (const cell of pieces) tolls[cell] = 0;
  }

  nearest(cells: readonly number[]): number {
    const { costs } = this.walks;
    return cells.reduce((best, cell) => ((costs[cell] ?? 0) < (costs[best] ?? 0) ? cell : best));
  }

  walkTo(cell: number): number {
    this.heading ??= cell;
    this.plan.addWalk(this.walks, cell);
    return this.walks.costs[cell] ?? NEVER;
  }

  /** Picks up so many of these donuts, each time the nearest. */
  fetch(field: Field, donuts: readonly number[], count: number, pieces: readonly number[]): number {
    let cost = 0;
    for (let left = donuts; left.length > 0 && donuts.length - left.length < count;) {
      const nearest = this.nearest(left);
      cost += this.walkTo(nearest);
      this.setOut(field, nearest, pieces);
      left = left.filter((cell) => cell !== nearest);
    }
    return cost;
  }

  /** All the legs, with the best one to begin with, and then the walk to any drop. */
  deliver(field: Field, legs: readonly Leg[], drop: number | undefined): number {
    const { floor } = this;
    if (legs.length === 0) return drop === undefined ? TOLL.noRetreat : this.walkTo(drop);
    const credit = legs.reduce((sum, leg) => sum + leg.credit, 0);
    let [least, best] = [Infinity, legs];
    for (const first of legs) {
      const others = legs.filter((leg) => leg !== first);
      let rest = first === legs[0] ? 0 : TOLL.outOfOrder;
      let last = first;
      for (const leg of others) {
        rest += costOfLeg(floor, leg, field.walksFrom(last.index));
        last = leg;
      }
      if (drop !== undefined) rest += field.walksFrom(last.index).costs[drop] ?? NEVER;
      this.rests[first.index] = rest - credit;
      const cost = costOfLeg(floor, first, this.walks) + rest;
      if (cost < least) [least, best] = [cost, [first, ...others]];
    }
    if (least >= NEVER) return NEVER;

    let { walks } = this;
    for (const leg of best) {
      const stance = bestStance(floor, leg, walks);
      this.heading ??= standOf(floor, stance);
      this.plan.addWalk(walks, standOf(floor, stance));
      this.plan.addPushes(leg.table, stance, leg.turned);
      walks = field.walksFrom(leg.index);
    }
    return least - credit;
  }
}
