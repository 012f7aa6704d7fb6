import type { Board } from '../../engine/board.ts';
import { COLLECT } from '../../engine/traits.ts';
import { NEVER } from '../../tables/distances.ts';
import type { PushCosts } from '../../tables/pushes.ts';
import type { WorkList } from '../../tables/walks.ts';
import { PRUNING, TOLL, type Style } from '../../tuning.ts';
import { isMet, type Aim, type Purpose } from '../aims/aim.ts';
import type { Mover } from '../moves.ts';
import { FieldCache } from './field-cache.ts';
import { turningCost, type Field } from './field.ts';
import { finishAfter, finishByLitDonut, hitsNothing, type Forecast } from './fuse-timing.ts';
import { Itinerary } from './itinerary.ts';
import { bestStance, type Leg } from './legs.ts';
import type { RelaxedPlan } from './relaxed-plan.ts';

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
  private readonly itinerary: Itinerary;
  /** By delivery: its table, and the cost of all else if it goes first. */
  private readonly onward: { table: PushCosts; rest: number }[] = [];
  private readonly cache: FieldCache;
  private field: Field | undefined;

  constructor(
    private readonly mover: Mover,
    private readonly style: Style,
    work: WorkList,
  ) {
    this.itinerary = new Itinerary(mover.board.floor, work);
    this.plan = this.itinerary.plan;
    this.cache = new FieldCache(mover.board, style, work);
  }

  /** For the mover's board, after its forecast, with the aim's pieces on these cells. `NEVER` if the aim is out of reach. */
  estimate(purpose: Purpose, pieces: readonly number[]): number {
    const { board, after } = this.mover;
    const { aim } = purpose;
    this.itinerary.clear();
    this.onward.length = 0;
    this.field = undefined;
    this.avoidable = 0;
    this.isWaiting = aim.trigger === 'exit' || isMet(aim, after);
    let cost = 0;
    if (this.isWaiting) cost = aim.outcome.walls > 0 ? after.clock - board.clock : this.toLeave(purpose);
    else if (aim.trigger !== 'nothing') cost = this.toMeet(purpose, pieces);
    this.heading = this.itinerary.heading ?? aim.deliveries[0]?.to ?? board.homer;
    return Math.min(NEVER, cost);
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
    const { field, heading } = this;
    const { floor } = this.mover.board;
    if (!field) return (cell) => floor.distance(cell, heading);
    const { costs } = this.itinerary.walks.explore(field.tolls, heading);
    return (cell) => costs[cell] ?? NEVER;
  }

  /** Homer must be clear of a mass when it goes off, so he cannot spend all of its fuse on the way out. */
  private toLeave(purpose: Purpose): number {
    const { itinerary } = this;
    const { board, after } = this.mover;
    this.field = this.cache.fieldFor(purpose, after, [], board.donuts);
    itinerary.setOut(this.field, board.homer, []);
    const exit = itinerary.nearest(board.floor.exits);
    const isShut = board.codeAt(exit) !== after.codeAt(exit);
    return Math.max(itinerary.walkTo(exit), isShut ? after.clock - board.clock + TOLL.shutExit : 0);
  }

  private toMeet(purpose: Purpose, pieces: readonly number[]): number {
    const { mover, style, itinerary } = this;
    const { board } = mover;
    const { aim } = purpose;
    const burning = mover.after.clock - board.clock;
    // A donut may be dropped before its pieces shut it in. Then they must arrive while it burns, and it is not forecast.
    const isRace = typeof aim.trigger === 'number' && board.dueAt(aim.trigger) > 0;
    const drop = typeof aim.trigger === 'number' && !isRace ? aim.trigger : undefined;
    const forecast = isRace ? { board, after: board } : mover;
    const drops = turningsLeft(aim, forecast.after, pieces) + Number(drop !== undefined);
    const fetchable = purpose.donutCells.filter((cell) => mover.after.touchAt(cell) === COLLECT);
    const donuts = board.donuts + fetchable.length;
    if (drops >= NEVER || (drops > 0 && donuts + board.litCells.length === 0)) return NEVER;

    const field = (this.field = this.cache.fieldFor(purpose, forecast.after, pieces, donuts - drops));
    const turning = turningCost(board.floor, style, purpose.donutPrice);
    itinerary.setOut(field, board.homer, pieces);
    const { legs, earliest } = this.legsLeft(purpose, forecast, pieces, field, turning);
    const underWay = legs.filter(({ credit }) => credit > 0).length;
    const needed = drops - underWay;
    const idle = isRace ? 0 : board.litCells.filter((cell) => hitsNothing(mover, cell)).length - underWay;
    const extras =
      TOLL.missingDonut * Math.max(0, needed - donuts) +
      TOLL.idleDonut * Math.max(0, idle) +
      (drop === undefined ? 0 : turning);

    // Donuts that turn touching pieces must go off together, so all are fetched before any is dropped.
    const fetching = itinerary.fetch(field, fetchable, needed - board.donuts, pieces);
    const cost = extras + fetching + itinerary.deliver(field, legs, drop);
    if (isRace && cost > burning) return NEVER;
    if (fetching > 0) this.onward.length = 0;
    this.onward.forEach((each, index) => (each.rest = extras + (itinerary.rests[index] ?? cost - extras)));
    this.isWaiting = earliest > cost;
    this.avoidable = needed * turning;
    return Math.max(cost, earliest, burning * style.waitShare);
  }

  /** The deliveries still to be made, and the soonest that the burning fuses let them all end. */
  private legsLeft(
    { aim, allowances }: Purpose,
    forecast: Forecast,
    pieces: readonly number[],
    field: Field,
    turning: number,
  ) {
    const { board, after } = forecast;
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
          (table.costs[bestStance(floor, { cell, table }, this.itinerary.walks)] ?? 0) + PRUNING.detour;
      let finish = NEVER;
      if (turned) finish = finishByLitDonut(forecast, cell, turned);
      else if (after.codeAt(cell) !== board.codeAt(cell))
        finish = finishAfter(after.clock - board.clock, cell, table, floor.traits.seconds[now] ?? 0);
      if (finish < NEVER) earliest = Math.max(earliest, finish);
      if (cell !== to || turned)
        legs.push({ index, cell, table, turned, credit: turned && finish < NEVER ? turning : 0 });
    }
    return { legs, earliest };
  }
}

/** How many of the aim's pieces are still to be turned; `NEVER` if one is gone, or turned too far. */
function turningsLeft({ deliveries }: Aim, board: Board, pieces: readonly number[]): number {
  const { plain, becomes } = board.floor.traits;
  let count = 0;
  for (const [index, { code }] of deliveries.entries()) {
    const now = board.codeAt(pieces[index] ?? 0);
    if (plain[now] === code) continue;
    if (plain[becomes[now] ?? 0] !== code) return NEVER;
    count++;
  }
  return count;
}
