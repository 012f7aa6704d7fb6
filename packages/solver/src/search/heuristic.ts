import { COLLECT } from '../engine/traits.ts';
import { NEVER } from '../tables/distances.ts';
import type { PushCosts } from '../tables/pushes.ts';
import { TolledWalks, type WorkList } from '../tables/walks.ts';
import { PRUNING, TOLL, type Style } from '../tuning.ts';
import { isMet, type Aim, type Purpose } from './aim.ts';
import { FieldCache } from './field-cache.ts';
import { turningCost, type Field } from './field.ts';
import { finishAfter, finishByLitDonut, hitsNothing } from './fuse-timing.ts';
import { bestStance, costOfLeg, standOf, type Leg } from './legs.ts';
import type { Mover } from './moves.ts';
import { RelaxedPlan } from './relaxed-plan.ts';

/**
 * The seconds to meet an aim, by a relaxed plan: each piece is pushed alone, and whatever is in the way costs a toll.
 * It judges a position by what its fuses will leave.
 */
export class Heuristic {
  readonly plan: RelaxedPlan;
  /** The first cell that the plan has Homer walk to. */
  heading = 0;
  /** Whether the estimate is that of waiting for a fuse, so that nothing else is pressing. */
  isWaiting = false;
  /** The part of the estimate that donuts dropped in passing could save. */
  avoidable = 0;
  private readonly walks: TolledWalks;
  /** By delivery: its table, and the cost of all else if it goes first. */
  private readonly onward: { table: PushCosts; rest: number }[] = [];
  private readonly cache: FieldCache;
  private field: Field | undefined;

  constructor(
    private readonly mover: Mover,
    private readonly style: Style,
    work: WorkList,
  ) {
    this.plan = new RelaxedPlan(mover.board.floor);
    this.walks = new TolledWalks(mover.board.floor, work);
    this.cache = new FieldCache(mover.board, style, work);
  }

  /** For the mover's board, after its forecast, with the aim's pieces on these cells. `NEVER` if the aim is out of reach. */
  estimate(purpose: Purpose, pieces: readonly number[]): number {
    const { board, after } = this.mover;
    const { aim } = purpose;
    this.plan.clear();
    this.onward.length = 0;
    this.field = undefined;
    this.avoidable = 0;
    this.heading = aim.deliveries[0]?.to ?? board.homer;
    this.isWaiting = aim.trigger === 'exit' || isMet(aim, after);
    if (aim.trigger === 'nothing') return 0;
    if (!this.isWaiting) return this.toMeet(purpose, pieces);
    return aim.outcome.walls > 0 ? after.clock - board.clock : this.toLeave(purpose);
  }

  /** The estimate once a piece of the aim has been pushed to a stance, with all else as it is; undefined if unknown. */
  afterPush(index: number, stance: number): number | undefined {
    const onward = this.onward[index];
    return onward && (onward.table.costs[stance] ?? NEVER) + onward.rest;
  }

  tollAt(cell: number): number {
    return Math.min(TOLL.stubborn, this.field?.tolls[cell] ?? 0);
  }

  /** How far each cell is from where the plan takes Homer next. */
  costsToHeading(): (cell: number) => number {
    const { field, heading, walks } = this;
    const { floor } = this.mover.board;
    if (!field) return (cell) => floor.distance(cell, heading);
    walks.explore(field.tolls, heading);
    return (cell) => walks.costs[cell] ?? NEVER;
  }

  /** Homer must be clear of a mass when it goes off, so he cannot spend all of its fuse on the way out. */
  private toLeave(purpose: Purpose): number {
    const { board, after } = this.mover;
    this.field = this.cache.fieldFor(purpose, after, [], board.donuts);
    this.exploreFrom(this.field, board.homer, []);
    const walk = this.walkToNearest(board.floor.exits);
    const isShut = board.codeAt(this.heading) !== after.codeAt(this.heading);
    return Math.min(NEVER, isShut ? Math.max(walk, after.clock - board.clock + TOLL.shutExit) : walk);
  }

  private toMeet(purpose: Purpose, pieces: readonly number[]): number {
    const { mover, style } = this;
    const { board, after } = mover;
    const { aim } = purpose;
    const drops = this.dropsNeeded(aim, pieces);
    if (drops >= NEVER) return NEVER;
    const fetchable = purpose.donutCells.filter((cell) => after.touchAt(cell) === COLLECT);
    const donuts = board.donuts + fetchable.length;
    if (drops > 0 && donuts + board.litCells.length === 0) return NEVER;

    const field = (this.field = this.cache.fieldFor(purpose, after, pieces, donuts - drops));
    const turning = turningCost(board.floor, style, purpose.donutPrice);
    this.exploreFrom(field, board.homer, pieces);
    const { legs, earliest } = this.legsLeft(purpose, pieces, field, turning);
    const underWay = legs.filter(({ credit }) => credit > 0).length;
    const needed = drops - underWay;
    const idle = board.litCells.filter((cell) => hitsNothing(mover, cell)).length - underWay;
    const extras =
      TOLL.missingDonut * Math.max(0, needed - donuts) +
      TOLL.idleDonut * Math.max(0, idle) +
      (typeof aim.trigger === 'number' ? turning : 0);

    const toFetch = Math.min(needed - board.donuts, fetchable.length);
    const cost =
      extras +
      (toFetch > 0
        ? this.fetchFirst(aim, field, legs, pieces, fetchable, toFetch)
        : this.deliver(aim, field, legs));
    for (const each of this.onward) each.rest = each.rest >= NEVER ? cost : each.rest + extras;
    this.isWaiting = earliest > cost;
    this.avoidable = needed * turning;
    return Math.min(NEVER, Math.max(cost, earliest, (after.clock - board.clock) * style.waitShare));
  }

  /** One for each piece that is still to be turned, and for a trigger. `NEVER` if the fuses will spoil a piece. */
  private dropsNeeded({ deliveries, trigger }: Aim, pieces: readonly number[]): number {
    const { after } = this.mover;
    const { plain, becomes } = after.floor.traits;
    let count = Number(typeof trigger === 'number');
    for (const [index, { code }] of deliveries.entries()) {
      const now = after.codeAt(pieces[index] ?? 0);
      if (plain[now] === code) continue;
      if (plain[becomes[now] ?? 0] !== code) return NEVER;
      count++;
    }
    return count;
  }

  /** The deliveries still to be made, and the soonest that the burning fuses let them all end. */
  private legsLeft({ aim, allowances }: Purpose, pieces: readonly number[], field: Field, turning: number) {
    const { mover } = this;
    const { board, after } = mover;
    const { floor } = board;
    const legs: Leg[] = [];
    let earliest = 0;
    for (const [index, { to, code }] of aim.deliveries.entries()) {
      const cell = pieces[index] ?? 0;
      const now = floor.traits.plain[after.codeAt(cell)] ?? 0;
      const table = field.pushesFor(index, now);
      const turned = now === code ? undefined : field.pushesFor(index, code);
      this.onward[index] = { table, rest: NEVER };
      if (this.style.isCareful)
        allowances[index] ??=
          (table.costs[bestStance(floor, { cell, table }, this.walks)] ?? 0) + PRUNING.detour;
      let finish = NEVER;
      if (turned) finish = finishByLitDonut(mover, cell, turned);
      else if (after.codeAt(cell) !== board.codeAt(cell))
        finish = finishAfter(after.clock - board.clock, cell, table, floor.traits.seconds[now] ?? 0);
      if (finish < NEVER) earliest = Math.max(earliest, finish);
      if (cell !== to || turned)
        legs.push({ index, cell, table, turned, credit: turned && finish < NEVER ? turning : 0 });
    }
    return { legs, earliest };
  }

  /** Donuts that turn touching pieces must go off together, so all are fetched before any is dropped. */
  private fetchFirst(
    aim: Aim,
    field: Field,
    legs: readonly Leg[],
    pieces: readonly number[],
    fetchable: readonly number[],
    count: number,
  ): number {
    const visited: number[] = [];
    let cost = 0;
    while (visited.length < count) {
      cost += this.walkToNearest(fetchable.filter((cell) => !visited.includes(cell)));
      visited.push(this.heading);
      this.exploreFrom(field, this.heading, pieces);
    }
    cost += this.deliver(aim, field, legs);
    this.heading = visited[0] ?? this.heading;
    this.onward.length = 0;
    return cost;
  }

  /** The cost of all the legs, with the best one to begin with. */
  private deliver({ trigger }: Aim, field: Field, legs: readonly Leg[]): number {
    const { floor } = this.mover.board;
    if (legs.length === 0)
      return typeof trigger === 'number' ? this.walkToNearest([trigger]) : TOLL.noRetreat;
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
      if (typeof trigger === 'number') rest += field.walksFrom(last.index).costs[trigger] ?? NEVER;
      this.onward[first.index] = { table: first.table, rest: rest - credit };
      const cost = costOfLeg(floor, first, this.walks) + rest;
      if (cost < least) [least, best] = [cost, [first, ...others]];
    }
    if (least >= NEVER) return NEVER;

    let { walks } = this;
    for (const leg of best) {
      const stance = bestStance(floor, leg, walks);
      if (leg === best[0]) this.heading = standOf(floor, stance);
      this.plan.addWalk(walks, standOf(floor, stance));
      this.plan.addPushes(leg.table, stance, leg.turned);
      walks = field.walksFrom(leg.index);
    }
    return least - credit;
  }

  private exploreFrom({ tolls }: Field, source: number, pieces: readonly number[]): void {
    for (const cell of pieces) tolls[cell] = TOLL.ownPiece;
    this.walks.explore(tolls, source);
    for (const cell of pieces) tolls[cell] = 0;
  }

  private walkToNearest(cells: readonly number[]): number {
    const { costs } = this.walks;
    this.heading = cells.reduce((best, cell) => ((costs[cell] ?? 0) < (costs[best] ?? 0) ? cell : best));
    this.plan.addWalk(this.walks, this.heading);
    return costs[this.heading] ?? NEVER;
  }
}
