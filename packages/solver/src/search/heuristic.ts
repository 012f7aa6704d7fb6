import { keyOf, scatter, type Board } from '../engine/board.ts';
import { COLLECT } from '../engine/traits.ts';
import type { Detours } from '../tables/detours.ts';
import { NEVER } from '../tables/distances.ts';
import { stanceOf, type PushCosts } from '../tables/pushes.ts';
import { TolledWalks, type WorkList } from '../tables/walks.ts';
import { PRUNING, TOLL, type Style } from '../tuning.ts';
import { isMet, type Aim } from './aim.ts';
import { Field, turningCost } from './field.ts';
import type { Mover } from './moves.ts';
import { RelaxedPlan } from './relaxed-plan.ts';

/** The cells of all the fields that are kept. */
const FIELD_CELLS = 40_000;

/** What stays the same throughout one search for an aim. */
export interface Purpose {
  readonly aim: Aim;
  readonly detours: Detours;
  readonly donutCells: readonly number[];
  readonly donutPrice: number;
  readonly allowances: number[];
}

/** One delivery that is still to be made. */
interface Leg {
  readonly index: number;
  readonly cell: number;
  readonly table: PushCosts;
  readonly needsTurning: boolean;
  /** What a lit donut on its way will save. */
  readonly credit: number;
}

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
  readonly walks: TolledWalks;
  /** By delivery: its table, and the cost of the others if it goes first. */
  private readonly onward: { table: PushCosts; rest: number }[] = [];
  private readonly fields = new Map<number, Field>();
  private readonly pool: Field[] = [];
  private readonly scratch: ConstructorParameters<typeof Field>[2];
  private field: Field | undefined;
  private purpose: Purpose | undefined;

  constructor(
    private readonly mover: Mover,
    private readonly style: Style,
    private readonly work: WorkList,
  ) {
    const { board } = mover;
    const { size } = board.floor;
    this.plan = new RelaxedPlan(board.floor);
    this.walks = new TolledWalks(board.floor, work);
    this.scratch = { board: board.clone(), tolls: new Int32Array(size), pieceTolls: new Int32Array(size) };
  }

  /** For the mover's board, after its forecast, with the aim's pieces on these cells. `NEVER` if the aim is out of reach. */
  estimate(purpose: Purpose, pieces: readonly number[]): number {
    const { board, after } = this.mover;
    const { traits, exits } = board.floor;
    const { aim } = purpose;
    if (purpose !== this.purpose) this.fields.clear();
    this.purpose = purpose;
    this.plan.clear();
    this.onward.length = 0;
    this.field = undefined;
    this.isWaiting = false;
    this.avoidable = 0;
    this.heading = aim.deliveries[0]?.to ?? board.homer;
    const burning = after.clock - board.clock;
    if (aim.trigger === 'nothing') return 0;
    if (aim.trigger === 'exit' || isMet(aim, after)) {
      this.isWaiting = true;
      return aim.outcome.walls > 0
        ? burning
        : this.leave(exits, burning, this.fieldFor(purpose, [], board.donuts));
    }

    const turning = turningCost(board.floor, this.style, purpose.donutPrice);
    let needed = Number(typeof aim.trigger === 'number');
    for (const [index, { code }] of aim.deliveries.entries()) {
      const now = after.codeAt(pieces[index] ?? 0);
      if (traits.plain[now] === code) continue;
      if (traits.plain[traits.becomes[now] ?? 0] !== code) return NEVER;
      needed++;
    }
    const fetchable = purpose.donutCells.filter((cell) => after.touchAt(cell) === COLLECT);
    const field = this.fieldFor(purpose, pieces, board.donuts + fetchable.length - needed);
    this.exploreFrom(field, board.homer, pieces);

    let [legs, earliest] = [[] as Leg[], 0];
    for (const [index, { to, code }] of aim.deliveries.entries()) {
      const cell = pieces[index] ?? 0;
      const now = traits.plain[after.codeAt(cell)] ?? 0;
      const table = field.pushesFor(index, now);
      this.onward[index] = { table, rest: NEVER };
      if (this.style.isCareful)
        purpose.allowances[index] ??=
          (table.costs[this.bestStance({ cell, table }, this.walks)] ?? 0) + PRUNING.detour;
      let credit = 0;
      if (now !== code) {
        const finish = this.finishByLitDonut(cell, field.pushesFor(index, code));
        if (finish < NEVER) [credit, needed] = [turning, needed - 1];
        if (finish < NEVER) earliest = Math.max(earliest, finish);
      } else if (after.codeAt(cell) !== board.codeAt(cell))
        earliest = Math.max(earliest, this.finishAfter(burning, cell, table));
      if (cell !== to || now !== code)
        legs = [...legs, { index, cell, table, needsTurning: now !== code, credit }];
    }
    if (needed > 0 && board.donuts + fetchable.length + board.litCells.length === 0) return NEVER;

    let cost = TOLL.missingDonut * Math.max(0, needed - board.donuts - fetchable.length);
    const idle =
      board.litCells.filter((cell) => this.hitsNothing(cell)).length -
      legs.filter(({ credit }) => credit > 0).length;
    cost += TOLL.idleDonut * Math.max(0, idle);
    let delivering = 0;
    if (needed > 0 && board.donuts === 0 && fetchable.length > 0) {
      cost += this.walkToNearest(fetchable);
      const { heading } = this;
      this.exploreFrom(field, heading, pieces);
      cost += this.deliver(field, legs);
      this.heading = heading;
      this.onward.length = 0;
    } else cost += delivering = this.deliver(field, legs);
    if (typeof aim.trigger === 'number') cost += turning;
    for (const each of this.onward) each.rest = each.rest >= NEVER ? cost : each.rest + cost - delivering;
    this.isWaiting = earliest > cost;
    this.avoidable = needed * turning;
    return Math.min(NEVER, Math.max(cost, earliest, burning * this.style.waitShare));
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

  private fieldFor(purpose: Purpose, pieces: readonly number[], spare: number): Field {
    const { fields, pool } = this;
    const { after } = this.mover;
    const spareDonuts = Math.max(0, Math.min(2, spare));
    let key = after.itemsHash ^ scatter(spareDonuts + 3 * pieces.length + 1);
    for (const cell of pieces) key ^= keyOf(cell, after.codeAt(cell));
    let field = fields.get(key);
    if (!field) {
      if (fields.size * after.floor.size > FIELD_CELLS) fields.clear();
      field = pool[fields.size] ??= new Field(after, this.work, this.scratch);
      field.reset(after, pieces, { ...purpose, style: this.style, spareDonuts });
      fields.set(key, field);
    }
    return (this.field = field);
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

  /** Homer must be clear of a mass when it goes off, so he cannot spend all of its fuse on the way out. */
  private leave(exits: readonly number[], burning: number, field: Field): number {
    const { board } = this.mover;
    this.exploreFrom(field, board.homer, []);
    const walk = this.walkToNearest(exits);
    const isShut = board.codeAt(this.heading) !== this.mover.after.codeAt(this.heading);
    return Math.min(NEVER, isShut ? Math.max(walk, burning + TOLL.outOfOrder) : walk);
  }

  /** The cost of all the legs, with the best one to begin with. */
  private deliver(field: Field, legs: readonly Leg[]): number {
    const trigger = this.purpose?.aim.trigger;
    const credit = legs.reduce((sum, leg) => sum + leg.credit, 0);
    let [least, best] = [Infinity, legs];
    for (const first of legs) {
      const others = legs.filter((leg) => leg !== first);
      let rest = first === legs[0] ? 0 : TOLL.outOfOrder;
      let last = first;
      for (const leg of others) {
        rest += this.costOf(leg, field.walksFrom(last.index));
        last = leg;
      }
      if (typeof trigger === 'number') rest += field.walksFrom(last.index).costs[trigger] ?? NEVER;
      this.onward[first.index] = { table: first.table, rest: rest - credit };
      const cost = this.costOf(first, this.walks) + rest;
      if (cost < least) [least, best] = [cost, [first, ...others]];
    }
    if (legs.length === 0)
      return typeof trigger === 'number' ? this.walkToNearest([trigger]) : TOLL.noRetreat;

    if (least >= NEVER) return NEVER;
    let { walks } = this;
    for (const leg of best) {
      const stance = this.bestStance(leg, walks);
      const stand = this.standOf(stance);
      if (leg === best[0]) this.heading = stand;
      this.plan.addWalk(walks, stand);
      this.plan.addPushes(
        leg.table,
        stance,
        leg.needsTurning ? field.pushesFor(leg.index, this.codeFor(leg)) : undefined,
      );
      walks = field.walksFrom(leg.index);
    }
    return least - credit;
  }

  private hitsNothing(lit: number): boolean {
    const { board, after } = this.mover;
    return board.floor.offsets.every((offset) => board.codeAt(lit + offset) === after.codeAt(lit + offset));
  }

  private codeFor({ index }: Leg): number {
    return this.purpose?.aim.deliveries[index]?.code ?? 0;
  }

  private standOf(stance: number): number {
    return (stance >> 2) - (this.mover.board.floor.offsets[stance & 3] ?? 0);
  }

  private costAt(table: PushCosts, stance: number, walks: TolledWalks): number {
    return (walks.costs[this.standOf(stance)] ?? NEVER) + (table.costs[stance] ?? NEVER);
  }

  private bestStance({ cell, table }: Pick<Leg, 'cell' | 'table'>, walks: TolledWalks): number {
    let best = stanceOf(cell, 0);
    for (let stance = best + 1; stance < stanceOf(cell + 1, 0); stance++) {
      if (this.costAt(table, stance, walks) < this.costAt(table, best, walks)) best = stance;
    }
    return best;
  }

  private costOf(leg: Leg, walks: TolledWalks): number {
    return Math.min(NEVER, this.costAt(leg.table, this.bestStance(leg, walks), walks));
  }

  /** When a delivery can end if the piece must stay on a cell for a blast. A push may begin before the blast comes. */
  private finishAfter(wait: number, cell: number, { costs }: PushCosts): number {
    const { board } = this.mover;
    const first = stanceOf(cell, 0);
    const least = Math.min(
      costs[first] ?? 0,
      costs[first + 1] ?? 0,
      costs[first + 2] ?? 0,
      costs[first + 3] ?? 0,
    );
    const pushSeconds =
      board.floor.traits.seconds[board.codeAt(cell) || this.purpose?.aim.deliveries[0]?.code || 0] ?? 0;
    return least + Math.max(0, wait - Math.min(least, pushSeconds));
  }

  /** When a delivery can end if the piece is pushed past a lit donut in time to be turned; `NEVER` if it cannot be. */
  private finishByLitDonut(cell: number, turned: PushCosts): number {
    const { board } = this.mover;
    const { floor } = board;

    const pushSeconds = floor.traits.seconds[board.codeAt(cell)] ?? 0;
    const approach = (floor.distance(board.homer, cell) - 1) * floor.world.rules.stepTime;
    let least = NEVER;
    for (const donut of board.litCells) {
      const left = board.dueAt(donut) - board.clock;
      // One donut is counted on for one piece.
      if (
        floor.offsets.some(
          (offset) =>
            board.codeAt(donut + offset) !== this.mover.after.codeAt(donut + offset) &&
            this.mover.after.codeAt(donut + offset) !== 0,
        )
      )
        continue;
      for (const offset of floor.offsets) {
        const arrival = approach + floor.distance(cell, donut + offset) * pushSeconds;
        if (arrival > left) continue;
        least = Math.min(
          least,
          Math.max(
            this.finishAfter(left, donut + offset, turned),
            arrival + this.finishAfter(0, donut + offset, turned),
          ),
        );
      }
    }
    return least;
  }
}
