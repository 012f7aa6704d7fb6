import { scatter, type Board } from '../../engine/board.ts';
import { BLOCK, COLLECT, PUSH, VERB_BITS } from '../../engine/traits.ts';
import { Detours } from '../../tables/detours.ts';
import { groundWhere, NEVER, stepsTo } from '../../tables/distances.ts';
import { roughPushCosts } from '../../tables/pushes.ts';
import { fillTolls } from '../../tables/tolls.ts';
import { TolledWalks, type WorkList } from '../../tables/walks.ts';
import { MOST, type Style } from '../../tuning.ts';
import type { Delivery, Placement } from './aim.ts';
import { isExplosive } from './promise.ts';

interface Piece {
  readonly cell: number;
  readonly code: number;
  /** By cell, with Homer's walk to the piece. */
  readonly costs: Int32Array;
}

/** One piece's bid to stand on a cell as some kind. */
interface Offer extends Delivery {
  readonly cost: number;
  readonly turnings: number;
}

/** Pieces that are dearer than this many others for a cell are not tried there. */
const MOST_OFFERS = 4;

/** What a quiet position has to work with: its pieces and donuts, and roughly what it costs to bring them anywhere. */
export class Supply {
  readonly pieces: readonly Piece[];
  /** The donuts on the floor that no wall keeps from Homer. */
  readonly donutCells: readonly number[];
  readonly donuts: number;
  /** Homer's cost to each cell. */
  readonly walks: Int32Array;
  readonly stepsToExit: Int32Array;
  private readonly turningCost: number;
  private readonly offers = new Map<number, Offer[]>();

  constructor(
    readonly board: Board,
    style: Style,
    work: WorkList,
  ) {
    const { floor } = board;
    const { traits } = floor;
    const tolls = new Int32Array(floor.size);
    fillTolls(tolls, board, { style, spareDonuts: board.donuts, donutPrice: style.donutPrice });
    const walks = new TolledWalks(floor, work).explore(tolls, board.homer).costs;
    const isReached = (cell: number) => (walks[cell] ?? NEVER) < NEVER;
    const mayDrop = traits.allows(traits.donut, VERB_BITS.dropped | VERB_BITS.exploded);
    this.walks = walks;
    this.stepsToExit = stepsTo(floor, floor.inside, floor.exits);
    this.donutCells = floor.cells.filter((cell) => board.touchAt(cell) === COLLECT && isReached(cell));
    this.donuts = mayDrop ? board.donuts + this.donutCells.length : 0;
    this.turningCost = (traits.fuse[traits.donut] ?? 0) * style.waitShare;

    const reacts = (code: number) =>
      isExplosive(traits, code) || traits.kinds.some((_, other) => traits.annihilate(code, other));
    const isPiece = traits.kinds.map((_, code) => code !== traits.donut && reacts(code));
    const approach = (cell: number) =>
      Math.min(...floor.offsets.map((offset) => walks[cell + offset] ?? NEVER));
    const remoteness = (cell: number) =>
      approach(cell) + (this.stepsToExit[cell] ?? 0) * (traits.seconds[board.codeAt(cell)] ?? 0);
    const cells = floor.cells.filter((cell) => isPiece[board.codeAt(cell)] && approach(cell) < NEVER);
    const chosen = new Set([
      ...cells.sort((a, b) => approach(a) - approach(b)).slice(0, MOST.pieces / 2),
      ...cells.sort((a, b) => remoteness(a) - remoteness(b)),
    ]);
    const pieceCells = [...chosen].slice(0, MOST.pieces);
    for (const cell of pieceCells) if (board.touchAt(cell) === PUSH) tolls[cell] = 0;
    this.pieces = pieceCells.map((cell) => {
      const code = board.codeAt(cell);
      const isMovable = traits.formsOf(code).some((form) => traits.mayPush(form));
      const costs = roughPushCosts(floor, work, tolls, cell, isMovable ? (traits.seconds[code] ?? 0) : NEVER);
      const walk = approach(cell);
      for (let to = 0; to < costs.length; to++) if (to !== cell) costs[to] = (costs[to] ?? 0) + walk;
      return { cell, code, costs };
    });
  }

  makeDetours(): Detours {
    const { board } = this;
    const { floor } = board;
    const { durability, strength, donut } = floor.traits;
    const isWall = (cell: number) =>
      board.touchAt(cell) === BLOCK && (durability[board.codeAt(cell)] ?? 0) > (strength[donut] ?? 0);
    return new Detours(
      floor,
      groundWhere(floor, (cell) => !isWall(cell) && floor.isExit[cell] === 0),
    );
  }

  /** Whether a donut would turn an item of this code. */
  canTurn(code: number): boolean {
    const { traits } = this.board.floor;
    const { becomes, durability, strength, donut } = traits;
    const isAllowed = traits.allows(code, VERB_BITS.turned);
    return becomes[code] !== 0 && isAllowed && (durability[code] ?? 0) <= (strength[donut] ?? 0);
  }

  /** The pieces that could stand on a cell with this plain code, cheapest first. */
  offersFor(to: number, code: number): readonly Offer[] {
    const { plain, becomes } = this.board.floor.traits;
    const key = to * 128 + code;
    let offers = this.offers.get(key);
    if (offers) return offers;
    offers = [];
    for (const piece of this.pieces) {
      const turnings = plain[piece.code] === code ? 0 : 1;
      if (
        turnings > 0 &&
        !(this.donuts > 0 && this.canTurn(piece.code) && plain[becomes[piece.code] ?? 0] === code)
      )
        continue;
      if (to !== piece.cell && turnings === 0 && !this.board.floor.traits.mayPush(piece.code)) continue;
      const cost = (piece.costs[to] ?? NEVER) + turnings * this.turningCost;
      if (cost < NEVER) offers.push({ from: piece.cell, to, code, cost, turnings });
    }
    offers = offers.sort((a, b) => a.cost - b.cost).slice(0, MOST_OFFERS);
    this.offers.set(key, offers);
    return offers;
  }

  /** For each set of pieces that could fill these cells, the cheapest way to match them up; for a pair, both ways. */
  fill(cells: readonly number[], code: number, trigger: Placement['trigger']): Placement[] {
    const best = new Map<number, Placement>();
    const offers = cells.map((to) => this.offersFor(to, code));
    const spare = this.donuts - Number(typeof trigger === 'number');
    const extend = (deliveries: Offer[], cost: number, turnings: number, key: number) => {
      const to = cells[deliveries.length];
      if (to === undefined) {
        if (cost < (best.get(key)?.cost ?? Infinity))
          best.set(key, { deliveries: [...deliveries], trigger, cost, turnings });
        return;
      }
      for (const offer of offers[deliveries.length] ?? []) {
        if (turnings + offer.turnings > spare || deliveries.some(({ from }) => from === offer.from)) continue;
        deliveries.push(offer);
        extend(
          deliveries,
          cost + offer.cost,
          turnings + offer.turnings,
          key ^ scatter(cells.length > 2 ? offer.from : offer.from * 8192 + to),
        );
        deliveries.pop();
        // The ways to match a large mass are too many to try.
        if (cells.length > MOST_OFFERS) break;
      }
    };
    if (spare >= 0) extend([], 0, 0, 0);
    return [...best.values()];
  }
}
