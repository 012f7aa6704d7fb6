import { annihilateEachOther, breaks, kindNamed, type Game, type Kind } from '@critical-mass/core';
import { NEVER, type Board } from './board.ts';
import { pushCosts, walkCosts, type PushCosts } from './costs.ts';

/** Seconds of walking, beyond the push itself, that it takes to get a thing out of the way. */
const SHOVE = 5;
/** What it is reckoned to cost to get rid of something that only a critical mass can break. */
const SIEGE = 50;

/** The obstacles of one position, each priced by how long it takes to clear, and the distances among them. */
export class Terrain {
  /** How many numbers its tables hold. */
  held = 0;
  readonly tolls: Int32Array;
  /** The spots of those that can be destroyed. */
  readonly obstacles: number[] = [];
  readonly pickups: number[] = [];
  private readonly reactive: { spot: number; kind: Kind }[] = [];
  private readonly walks = new Map<number, Int32Array>();
  private readonly pushes = new Map<string, PushCosts>();
  private readonly stepTime: number;

  /** `ignored` are the ids of the pieces being moved. With `throughWalls`, any breakable wall has a price. */
  constructor(
    private readonly board: Board,
    room: Game,
    ignored: readonly number[],
    throughWalls = false,
    price = (toll: number): number => toll,
  ) {
    const { world } = room;
    this.stepTime = world.rules.stepTime;
    this.tolls = new Int32Array(board.size).fill(NEVER);
    for (let y = 1; y <= world.height; y++) {
      this.tolls.fill(0, board.spotOf({ x: 1, y }), board.spotOf({ x: world.width + 1, y }));
    }
    const donut = kindNamed(world, 'donut');
    const isWall = (spot: number): boolean => board.itemOn(room, spot)?.kind.touch === 'block';
    const isWedged = (spot: number): boolean =>
      (isWall(spot - 1) || isWall(spot + 1)) && (isWall(spot - board.stride) || isWall(spot + board.stride));

    board.forEachItem(room, ({ id, kind }, spot) => {
      if (kind.touch === 'collect') this.pickups.push(spot);
      if (kind.touch === 'collect' || ignored.includes(id)) return;
      let toll = throughWalls && kind.durability !== null ? SIEGE : NEVER;
      if (breaks(donut.strength ?? 0, kind.durability)) toll = (donut.fuse ?? 0) + SHOVE;
      if (kind.touch === 'consume') toll = Math.min(toll, kind.seconds);
      if (kind.touch === 'push' && !isWedged(spot)) toll = Math.min(toll, kind.seconds + SHOVE);
      this.tolls[spot] = toll < NEVER ? Math.round(price(toll)) : NEVER;
      if (kind.durability !== null) this.obstacles.push(spot);
      if (kind.touch !== 'block') this.reactive.push({ spot, kind });
    });
    this.held += 4 * board.size;
    board.spend(4 * board.size);
  }

  isSolid(spot: number): boolean {
    return (this.tolls[spot] ?? NEVER) >= NEVER;
  }

  /** Seconds from each spot to `goal`, or, given a side, to where Homer pushes a piece on `goal` that way. */
  walkTo(goal: number, side?: number): Int32Array {
    const key = goal * 5 + (side ?? 4);
    let costs = this.walks.get(key);
    if (!costs) {
      const { board, tolls, stepTime } = this;
      costs =
        side === undefined
          ? walkCosts(board, tolls, stepTime, goal, 0)
          : walkCosts(board, tolls, stepTime, board.beside(goal, side ^ 1), goal);
      this.walks.set(key, costs);
      this.held += costs.length + 60;
    }
    return costs;
  }

  pushTo(goal: number, kind: Kind): PushCosts {
    const key = `${goal} ${kind.id}`;
    let costs = this.pushes.get(key);
    if (!costs) {
      costs = pushCosts(this.board, this.tolls, this.hazardsFor(kind), this.stepTime, kind.seconds, goal);
      this.pushes.set(key, costs);
      this.held += 2 * costs.seconds.length;
    }
    return costs;
  }

  /** The cost of a stance if Homer pushes from it, where the table would let him go round by a guessed detour. */
  pushingAtOnce({ seconds }: PushCosts, stance: number, kind: Kind): number {
    const ahead = this.board.beside(stance >> 2, stance & 3);
    const direct = kind.seconds + (this.tolls[ahead] ?? NEVER) + (seconds[4 * ahead + (stance & 3)] ?? NEVER);
    return Math.max(direct, seconds[stance] ?? NEVER);
  }

  /** The tolls for a piece, which must also keep clear of whatever would annihilate or light it. */
  hazardsFor(piece: Kind): Int32Array {
    const tolls = this.tolls.slice();
    for (const { spot, kind } of this.reactive) {
      if (!annihilateEachOther(kind, piece) && (kind !== piece || kind.criticalMass !== 2)) continue;
      for (const offset of this.board.offsets) tolls[spot + offset] = (tolls[spot + offset] ?? 0) + 3 * SHOVE;
    }
    return tolls;
  }
}

export interface TerrainSource {
  /** `hash` stands for the room's obstacles, which do not include the `ignored` pieces. */
  terrainOf(room: Game, ignored: readonly number[], hash: number): Terrain;
}

/** Numbers held in one set of distance tables: 16 MB. */
export const MOST_HELD = 4_000_000;

/** Keeps terrains from one search to the next, and forgets them all when they grow too large. */
export class Atlas implements TerrainSource {
  private readonly terrains = new Map<number, Terrain>();
  private held = 0;
  private latest: Terrain | undefined;
  private latestHeld = 0;

  constructor(readonly board: Board) {}

  terrainOf(room: Game, ignored: readonly number[], hash: number): Terrain {
    this.held += (this.latest?.held ?? 0) - this.latestHeld;
    if (this.held > MOST_HELD) {
      this.terrains.clear();
      this.held = 0;
    }
    const known = this.terrains.get(hash);
    this.latest = known ?? new Terrain(this.board, room, ignored);
    this.latestHeld = known?.held ?? 0;
    if (!known) this.terrains.set(hash, this.latest);
    return this.latest;
  }
}
