import { annihilateEachOther, breaks, cellsWithin, kindNamed } from '@critical-mass/core';
import type { Game, Item, Kind, World } from '@critical-mass/core';
import { cheapest, NEVER, pick, type Board } from './board.ts';
import { Terrain } from './terrain.ts';

/** A way to remove something: bring `count` pieces of a kind together, one of them within `reach` of it. */
export interface Method {
  readonly kind: Kind;
  readonly count: number;
  readonly reach: number;
  /** Seconds from the last push until the target is gone. */
  readonly delay: number;
  /** True if a donut has to set the piece off. */
  readonly triggered: boolean;
}

/** Which piece goes where, to remove what stands on `target`. With no method, the search finds its own way. */
export interface Scheme {
  readonly target: number;
  readonly method: Method | null;
  readonly deliveries: readonly { readonly id: number; readonly slot: number }[];
}

/** Beyond this many pieces, only those already in place are counted on. */
const MOST_DELIVERIES = 5;

export function methodsAgainst(world: World, victim: Kind): Method[] {
  const donut = kindNamed(world, 'donut');
  const methods: Method[] = [];
  for (const kind of world.kinds.values()) {
    const reach = kind.strength ?? 0;
    if (annihilateEachOther(kind, victim))
      methods.push({ kind, count: 1, reach: 1, delay: 0, triggered: false });
    if (kind === donut || !breaks(reach, victim.durability)) continue;
    if (kind.criticalMass !== null) {
      methods.push({ kind, count: kind.criticalMass, reach, delay: kind.fuse ?? 0, triggered: false });
    }
    if (kind.chains && breaks(donut.strength ?? 0, kind.durability)) {
      methods.push({ kind, count: 1, reach, delay: donut.fuse ?? 0, triggered: true });
    }
  }
  return methods;
}

/** How many donut blasts turn one kind into another. */
export function turnsBetween(world: World, from: Kind, to: Kind): number {
  let kind = from;
  for (let turns = 0; turns < 4; turns++) {
    if (kind === to) return turns;
    if (kind.becomes === null || !breaks(kindNamed(world, 'donut').strength ?? 0, kind.durability)) break;
    kind = kindNamed(world, kind.becomes);
  }
  return NEVER;
}

interface Piece {
  readonly item: Item;
  readonly spot: number;
  readonly turns: number;
}

/** Draws schemes of one method at random, leaning towards the pieces that are cheap to deliver. */
export class SchemeSampler {
  readonly terrain: Terrain;
  private readonly pieces: Piece[] = [];
  private readonly anchors: number[];

  constructor(
    private readonly board: Board,
    private readonly game: Game,
    private readonly target: number,
    private readonly method: Method,
    throughWalls: boolean,
  ) {
    board.forEachItem(game, (item, spot) => {
      const turns = turnsBetween(game.world, item.kind, method.kind);
      if (turns < NEVER && spot !== target) this.pieces.push({ item, spot, turns });
    });
    const remoteness = ({ spot }: Piece): number => board.apart(spot, target);
    this.pieces.sort((a, b) => remoteness(a) - remoteness(b)).splice(method.count + 40);
    const ids = this.pieces.map(({ item }) => item.id);
    this.terrain = new Terrain(board, game, ids, throughWalls);
    this.anchors = cellsWithin(game.world, board.cellOf(target), method.reach)
      .map((cell) => board.spotOf(cell))
      .filter((spot) => this.canHold(spot));
    board.spend(10 * board.size);
  }

  draw(random: () => number): Scheme | null {
    const { board, method, target } = this;
    if (this.pieces.length < method.count) return null;
    const left = new Set(this.pieces);
    const slots: number[] = [];
    const deliveries: Scheme['deliveries'][number][] = [];
    const noise = 3 * random() ** 2;
    let choices = this.anchors;
    while (slots.length < method.count) {
      board.spend(100 + 20 * (left.size + slots.length));
      const settled = [...left].filter(({ spot }) => choices.includes(spot));
      const staying = random() < 0.4 || method.count > MOST_DELIVERIES ? pick(settled, random) : undefined;
      const slot = staying?.spot ?? pick(choices, random);
      if (slot === undefined || (!staying && deliveries.length >= MOST_DELIVERIES)) return null;
      const piece =
        staying ?? cheapest(left, (one) => (this.costOf(one, slot) + 10) * (1 + noise * random()));
      if (!piece) return null;
      left.delete(piece);
      slots.push(slot);
      if (!staying || piece.turns > 0 || method.count <= MOST_DELIVERIES) {
        deliveries.push({ id: piece.item.id, slot });
      }
      choices = slots
        .flatMap((spot) => board.offsets.map((offset) => spot + offset))
        .filter((spot) => this.canHold(spot) && !slots.includes(spot));
    }
    if (deliveries.length > MOST_DELIVERIES) return null;
    return { target, method, deliveries: deliveries.sort((a, b) => a.id - b.id) };
  }

  private canHold(spot: number): boolean {
    return spot !== this.target && !this.terrain.isSolid(spot);
  }

  private costOf({ item, spot, turns }: Piece, slot: number): number {
    const turning = turns * (kindNamed(this.game.world, 'donut').fuse ?? 0);
    if (spot === slot) return turning;
    const mover = item.kind.touch === 'push' ? item.kind : this.method.kind;
    if (mover.touch !== 'push') return NEVER;
    const { seconds } = this.terrain.pushTo(slot, mover);
    return turning + Math.min(...seconds.subarray(4 * spot, 4 * spot + 4));
  }
}
