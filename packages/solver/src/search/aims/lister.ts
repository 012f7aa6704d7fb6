import { scatter } from '../../engine/board.ts';
import { NEVER, stepsTo } from '../../tables/distances.ts';
import { MOST, REMOTENESS, SHARE, type Breadth } from '../../tuning.ts';
import type { Aim, Delivery, Placement } from './aim.ts';
import { Effects, type Effect } from './effects.ts';
import { Placements } from './placements.ts';
import type { Appraiser } from './promise.ts';
import type { Supply } from './supply.ts';

const SITES_BETWEEN_PAUSES = 200;
const EFFECTS_BETWEEN_PAUSES = 20;

/** Lists a stage's aims, and ranks each by what its blast leaves and by what it costs. */
export class AimLister {
  private readonly effects: Effects;
  /** Steps to the nearest wall that is on the way out. */
  private readonly toWay: Int32Array;

  constructor(
    private readonly supply: Supply,
    appraiser: Appraiser,
    private readonly breadth: Breadth,
  ) {
    const { board } = supply;
    this.effects = new Effects(board, appraiser);
    this.toWay = stepsTo(board.floor, board.floor.inside, appraiser.chambers.wallsOnTheWay(board));
  }

  *list(): Generator<null, Aim[]> {
    const { supply } = this;
    const { here } = this.effects;
    const bare = { deliveries: [], results: [], outcome: here, cost: 0, turnings: 0 };
    const aims: Aim[] = [{ ...bare, trigger: 'nothing', rank: here.rank + SHARE.aimless }];
    if (supply.board.floor.exits.some((exit) => (supply.walks[exit] ?? NEVER) < NEVER))
      aims.push({ ...bare, trigger: 'exit', rank: here.rank - 1 });

    const tried: Aim[] = [];
    for (const [count, group] of (yield* this.groups()).entries()) {
      if (count % EFFECTS_BETWEEN_PAUSES === 0) yield null;
      tried.push(...this.aimsOf(group));
    }
    const masses = tried.filter(({ trigger, outcome }) => trigger === 'mass' && outcome.walls > 0);
    for (const aim of ranked(masses, this.breadth).slice(0, MOST.aimsWithParking)) {
      yield null;
      tried.push(...this.withParking(aim));
    }
    return [...aims, ...ranked(tried, this.breadth)];
  }

  /** The cheapest few placements for each set of pieces and of things hit. */
  private *groups(): Generator<null, Placement[][]> {
    const { supply } = this;
    const groups = new Map<number, Placement[]>();
    const most = this.breadth.placementsInGroup;
    let count = 0;
    for (const [hits, placements] of new Placements(
      supply,
      (cell) => this.effects.isTarget[cell] === 1,
      this.breadth.anchors,
    ).all()) {
      if (++count % SITES_BETWEEN_PAUSES === 0) yield null;
      for (const placement of placements) {
        const key = placement.deliveries.reduce(
          (hash, { from, code }) => hash ^ scatter(~(from * 128 + code)),
          hits,
        );
        const group = groups.get(key) ?? [];
        const isDear = group.length >= most && placement.cost >= (group.at(-1)?.cost ?? 0);
        if (isDear) continue;
        group.push(...this.orders(placement));
        if (group.length > 0) groups.set(key, group.sort((a, b) => a.cost - b.cost).slice(0, most));
      }
    }
    const remoteness = ([{ cost, deliveries, trigger }]: readonly [Placement, ...Placement[]]) => {
      const cell = deliveries[0]?.to ?? Number(trigger);
      const { strength } = supply.board.floor.traits;
      const isAside = !deliveries.some(({ to, code }) => (this.toWay[to] ?? NEVER) <= (strength[code] ?? 0));
      return (
        cost +
        (isAside ? REMOTENESS.aside : 0) +
        REMOTENESS.step * (supply.stepsToExit[cell] ?? 0) +
        REMOTENESS.piece * deliveries.length
      );
    };
    return ([...groups.values()] as [Placement, ...Placement[]][])
      .sort((a, b) => remoteness(a) - remoteness(b))
      .slice(0, this.breadth.groups);
  }

  /** A mass for each piece that could be the one to close it, with nothing lit before. */
  private orders(placement: Placement): Placement[] {
    const { deliveries, trigger, cost, turnings } = placement;
    if (trigger !== 'mass') return [placement];
    const { board, walks } = this.supply;
    const { floor } = board;
    const isSurplus = deliveries.length > (floor.traits.criticalMass[deliveries[0]?.code ?? 0] ?? 0);
    const isOpen = (cell: number) =>
      (walks[cell] ?? NEVER) < NEVER && !deliveries.some(({ to }) => to === cell);
    const canClose = ({ from, to }: Delivery) => {
      if (isSurplus && deliveries.some((other) => floor.distance(other.to, to) > 1)) return false;
      if (from === to) return deliveries.every((other) => other.from === other.to);
      return floor.offsets.some((offset) => isOpen(to - offset) && isOpen(to - 2 * offset));
    };
    return deliveries.filter(canClose).map((last) => ({
      deliveries: [...deliveries.filter((each) => each !== last), last],
      trigger,
      cost,
      turnings,
    }));
  }

  private aimsOf(group: readonly Placement[]): Aim[] {
    const aims: Aim[] = [];
    let effect: Effect | null = null;
    for (const [index, placement] of group.entries()) {
      const { trigger } = placement;
      const isDirect =
        trigger === 'mass' && effect !== null && effect.outcome.walls < this.effects.here.walls;
      if (index >= MOST.sidePlacements && !isDirect) break;
      // Pieces that are turned stay where they were put, so each such placement has results of its own.
      if (index === 0 || typeof trigger === 'number') effect = this.effects.of(placement);
      if (!effect) continue;
      aims.push(aimOf(placement, effect, effect.outcome.rank + this.handicapOf(placement)));
    }
    return aims;
  }

  private handicapOf({ deliveries, trigger, cost }: Placement): number {
    const cells = deliveries.flatMap(({ from, to }) => (from === to ? [] : [from, to]));
    if (typeof trigger === 'number') cells.push(trigger);
    const isBlocked = cells.length === 0 || cells.some((cell) => this.effects.isReached[cell] === 0);
    return cost / SHARE.secondsPerRank + (isBlocked ? SHARE.blocked : 0);
  }

  /** The same mass, with spare pieces parked where its blast turns them. That saves donuts for later. */
  private withParking(aim: Aim): Aim[] {
    const { supply } = this;
    const { floor } = supply.board;
    const { plain, becomes, strength } = floor.traits;
    const spare = supply.pieces.filter(
      ({ cell, code }) => becomes[code] && !aim.deliveries.some(({ from }) => from === cell),
    );
    if (spare.length === 0 || supply.donuts - aim.turnings > spare.length) return [];
    const range = new Set(
      aim.deliveries.flatMap(({ to, code }) => floor.cellsWithin(to, strength[code] ?? 0)),
    );
    const extend = (base: Placement): Placement[] =>
      spare
        .flatMap(({ cell: from, code, costs }) =>
          [...range].map((to) => ({ from, to, code: plain[code] ?? 0, cost: costs[to] ?? NEVER })),
        )
        .filter(
          ({ from, to, cost }) =>
            cost < NEVER &&
            base.deliveries.every((other) => other.from !== from && floor.distance(other.to, to) > 1),
        )
        .sort((a, b) => a.cost - b.cost)
        .slice(0, MOST.parkingPlaces)
        .map((parked) => ({
          ...base,
          deliveries: [parked, ...base.deliveries],
          cost: base.cost + parked.cost,
        }));
    const withOne = extend({ ...aim, trigger: 'mass' });
    return [...withOne, ...withOne.flatMap(extend)].flatMap((placement) => this.aimsOf([placement]));
  }
}

/** Each class of outcome gets a bounded share, however many aims lead to it. */
function ranked(aims: readonly Aim[], breadth: Breadth): Aim[] {
  const counts = new Map<number, number>();
  return aims
    .toSorted((a, b) => a.rank - b.rank)
    .flatMap((aim) => {
      const count = (counts.get(aim.outcome.classKey) ?? 0) + 1;
      counts.set(aim.outcome.classKey, count);
      return count > breadth.aimsInClass ? [] : aimOf(aim, aim, aim.rank + SHARE.sibling * Math.log2(count));
    })
    .sort((a, b) => a.rank - b.rank);
}

/** Spelt out, because a spread gives each aim a shape of its own and slows all that reads them. */
function aimOf(placement: Omit<Aim, keyof Effect | 'rank'>, { results, outcome }: Effect, rank: number): Aim {
  const { deliveries, trigger, cost, turnings } = placement;
  return { deliveries, trigger, cost, turnings, results, outcome, rank };
}
