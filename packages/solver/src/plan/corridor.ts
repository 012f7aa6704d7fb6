import type { Game, Item, Kind } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import { pushCosts, walkRoute, type PushCosts } from './costs.ts';
import type { Advice } from './deliveries.ts';
import { forecast } from './forecast.ts';
import { Guide } from './guide.ts';
import type { Scheme } from './schemes.ts';
import type { Scratch } from './scratch.ts';
import { MOST_HELD, Terrain } from './terrain.ts';

/** Where one piece may go on its way to its slot. */
interface Lane {
  readonly slot: number;
  readonly spots: readonly number[];
  /** The lane and the spots beside it, from which Homer pushes. */
  readonly surroundings: Uint8Array;
}

const PRICE_GUESSES = 4;
/** Seconds reckoned for picking up what lies in front of a piece. */
const PICKUP = 4;
/** In extra pushes. */
const SMALL_DETOUR = 2.5;
const LONGEST_DETOUR = 9;

/**
 * The spots that a scheme is likely to need. Only changes there lead to new distance tables, so that
 * thousands of positions share a few.
 */
export class Corridor {
  private readonly spots: number[] = [];
  private readonly members: Uint8Array;
  private readonly homerTolls: Int32Array;
  private readonly pieceTolls: Int32Array;
  private readonly ids: number[];
  private readonly lanes: Lane[] = [];
  private readonly terrains = new Map<number, Terrain>();
  private readonly pushes = new Map<number, PushCosts>();
  private lookups = 0;

  /** `discount` scales the price of every obstacle, as foresight often clears one for less. */
  constructor(
    private readonly board: Board,
    private readonly game: Game,
    private readonly scheme: Scheme,
    private readonly kind: Kind,
    private readonly discount: number,
  ) {
    this.members = new Uint8Array(board.size);
    this.homerTolls = new Int32Array(board.size);
    this.pieceTolls = new Int32Array(board.size);
    this.ids = scheme.deliveries.map(({ id }) => id);
  }

  has(spot: number): boolean {
    return this.members[spot] === 1;
  }

  /** Takes in the best routes for the pieces on `starts`, under several guesses at the price of obstacles. */
  *explore(starts: readonly number[], random: () => number): Generator<null, void> {
    const { board, game, scheme, ids } = this;
    const bare = new Terrain(board, game, ids, false, () => 0);
    const full = new Terrain(board, game, ids);
    for (let count = 0; count < PRICE_GUESSES; count++) {
      const terrain =
        [bare, full][count] ?? new Terrain(board, game, ids, false, (toll) => toll * random() ** 3);
      const advice: Advice = { route: [scheme.target], marks: [], ambushes: [], errands: [] };
      new Guide(board, game, scheme, 0, { terrainOf: () => terrain }).estimate(
        game,
        forecast(board, game),
        advice,
      );
      for (const { slot } of scheme.deliveries) {
        for (const walk of [terrain.walkTo(scheme.target), ...advice.errands]) {
          advice.route.push(...walkRoute(board, walk, slot));
        }
      }
      this.include(advice.route);
      if (board.pauseIsDue()) yield null;
    }
    // The way out may lead through a wall that falls with the door.
    board.forEachItem(game, ({ kind }, spot) => {
      const isInRange = scheme.deliveries.some(
        ({ slot }) => board.apart(slot, spot) <= (this.kind.strength ?? 0),
      );
      if (isInRange && kind.touch === 'block' && kind.durability !== null) this.include([spot]);
    });
    for (const [index, { slot }] of scheme.deliveries.entries()) {
      this.lanes.push(this.laneOf(starts[index] ?? slot, slot, bare.pushTo(slot, this.kind)));
      if (board.pauseIsDue()) yield null;
    }
  }

  /** Stands for the obstacles that the scratch room has in the corridor. */
  hashOf({ layout }: Scratch, pieces: readonly number[]): number {
    let hash = 0;
    for (const spot of this.spots) {
      const code = layout[spot] ?? 0;
      if (code === 0 || pieces.includes(spot)) continue;
      hash = mix(hash, spot * 64 + code);
    }
    return hash >> 1;
  }

  terrainOf(scratch: Scratch, pieces: readonly number[], hash: number): Terrain {
    const { board, game, terrains } = this;
    if (++this.lookups % 32 === 0) {
      let held = 0;
      for (const terrain of terrains.values()) held += terrain.held;
      if (held > MOST_HELD / 2) terrains.clear();
    }
    const known = terrains.get(hash);
    if (known) return known;
    const grid: (Item | null)[][] = game.grid.map((row) => row.slice());
    for (const spot of this.spots) {
      const { x, y } = board.cellOf(spot);
      const [row, kind] = [grid[y - 1], scratch.kindAt(spot)];
      if (row && x > 0)
        row[x - 1] = kind && !pieces.includes(spot) ? { id: -1, kind, explodesAt: null } : null;
    }
    const terrain = new Terrain(board, { ...game, grid }, this.ids, false, (toll) => toll * this.discount);
    terrains.set(hash, terrain);
    return terrain;
  }

  /** The costs for one piece, kept to its lane and clear of the `filled` slots. */
  pushesOf(terrain: Terrain, index: number, filled: readonly number[]): PushCosts | undefined {
    const { board, kind, pushes, homerTolls, pieceTolls } = this;
    const lane = this.lanes[index];
    if (!lane) return undefined;
    let key = filled.reduce(mix, mix(1, lane.slot << 16));
    for (const spot of terrain.obstacles)
      if (lane.surroundings[spot]) key = mix(key, spot * 64 + (terrain.tolls[spot] ?? 0));
    for (const spot of terrain.pickups) if (lane.surroundings[spot]) key = mix(key, -spot);
    const known = pushes.get(key >> 1);
    if (known) return known;

    homerTolls.set(terrain.tolls);
    pieceTolls.fill(NEVER);
    const hazards = terrain.hazardsFor(kind);
    for (const spot of terrain.pickups) hazards[spot] = (hazards[spot] ?? 0) + PICKUP;
    for (const spot of lane.spots) pieceTolls[spot] = hazards[spot] ?? NEVER;
    for (const spot of filled) {
      homerTolls[spot] = pieceTolls[spot] = NEVER;
      if (kind.criticalMass !== 2) continue;
      for (const offset of board.offsets) if (spot + offset !== lane.slot) pieceTolls[spot + offset] = NEVER;
    }
    if (pushes.size * 8 * board.size > MOST_HELD / 2) pushes.clear();
    const costs = pushCosts(
      board,
      homerTolls,
      pieceTolls,
      this.game.world.rules.stepTime,
      kind.seconds,
      lane.slot,
    );
    pushes.set(key >> 1, costs);
    return costs;
  }

  private include(spots: readonly number[]): void {
    for (const spot of spots) {
      if (!this.has(spot)) this.spots.push(spot);
      this.members[spot] = 1;
    }
  }

  /** The corridor, and whatever lies within a small detour of the way through a room without obstacles. */
  private laneOf(start: number, slot: number, { seconds }: PushCosts): Lane {
    const { board, kind } = this;
    const rest = (spot: number): number => Math.min(...seconds.subarray(4 * spot, 4 * spot + 4));
    const isNear = (spot: number, pushes: number): boolean =>
      rest(spot) + kind.seconds * (board.apart(start, spot) - pushes) <= rest(start);
    const spots = [...this.members.keys()].filter((spot) =>
      isNear(spot, this.has(spot) ? LONGEST_DETOUR : SMALL_DETOUR),
    );
    board.spend(30 * board.size);
    const surroundings = new Uint8Array(board.size);
    for (const spot of spots) for (const offset of board.offsets) surroundings[spot + offset] = 1;
    return { slot, spots, surroundings };
  }
}
