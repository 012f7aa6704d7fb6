import { breaks, itemAt, kindNamed, type Game, type GameEvent, type Kind } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import { pushRoute, walkRoute, type PushCosts } from './costs.ts';
import type { Forecast } from './forecast.ts';
import { turnsBetween, type Method, type Scheme } from './schemes.ts';
import { Terrain } from './terrain.ts';

/** What a guide expects Homer to need next. */
export interface Advice {
  /** The spots that should be clear. */
  readonly route: number[];
  /** The spots of the things that a donut should hit. */
  readonly marks: number[];
  /** Walking costs to the places worth being near when a fuse runs out. */
  readonly errands: Int32Array[];
}

interface Piece {
  readonly spot: number;
  readonly kind: Kind;
  readonly slot: number;
}

interface Leg {
  readonly seconds: number;
  readonly walk: Int32Array;
  readonly push: PushCosts;
  readonly stance: number;
}

/** Numbers held in distance tables before they are all thrown away: 16 MB. */
const MOST_HELD = 4_000_000;
/** Steps reckoned for coming back after a blast, and for fetching a donut. */
const RETURN = 3;
const FETCH = 20;

/** Estimates the seconds left in a scheme. It may guess too high, so it proves nothing. */
export class Guide {
  private readonly ids: number[];
  private readonly victim: Kind | undefined;
  private readonly donut: Kind;
  private readonly terrains = new Map<number, Terrain>();
  private held = 0;

  /** `patience` is the share of a donut's fuse that Homer is expected to spend idle. */
  constructor(
    private readonly board: Board,
    first: Game,
    private readonly scheme: Scheme,
    private readonly patience: number,
    private readonly fixedTerrain?: Terrain,
  ) {
    this.ids = scheme.deliveries.map(({ id }) => id);
    this.victim = board.itemOn(first, scheme.target)?.kind;
    this.donut = kindNamed(first.world, 'donut');
  }

  /** Whether the target has gone, or has at least become something else. */
  hasStruck(room: Game): boolean {
    const kind = this.board.itemOn(room, this.scheme.target)?.kind;
    return kind?.touch !== 'block' || kind !== this.victim;
  }

  estimate(game: Game, future: Forecast, advice?: Advice): number {
    const seconds = this.estimateIn(future.room, future.wait, game, advice);
    if (seconds < NEVER || future.room === game) return seconds;
    // The fuses would ruin the scheme, but one more push or donut may change that.
    if (future.events.some((event) => this.isTooLate(event, game))) return NEVER;
    return this.estimateIn(game, 0, game, advice) + future.wait / 2 + RETURN;
  }

  /** Whether one of the pieces is lit, with no time left to push it and live. */
  private isTooLate(event: GameEvent, game: Game): boolean {
    if (event.type !== 'exploded' || event.wave > 0 || !this.ids.includes(event.item.id)) return false;
    if (itemAt(game, event.cell)?.explodesAt === null) return false;
    const margin = breaks(event.strength, game.world.rules.homerDurability) ? event.strength : 0;
    return event.time - game.time < event.item.kind.seconds + margin;
  }

  private estimateIn(room: Game, wait: number, game: Game, advice?: Advice): number {
    const { board, ids, scheme } = this;
    const pieces: Piece[] = [];
    const spareDonuts: number[] = [];
    let hash = 0;
    board.forEachItem(room, ({ id, kind }, spot) => {
      const index = ids.indexOf(id);
      if (index >= 0) pieces.push({ spot, kind, slot: scheme.deliveries[index]?.slot ?? spot });
      else if (kind.touch === 'collect') spareDonuts.push(spot);
      else hash = mix(hash, spot * 256 + kind.glyph.charCodeAt(0));
    });
    const struck = this.hasStruck(room);
    if (!struck && pieces.length < ids.length) return NEVER;
    const terrain = this.terrainOf(room, hash);
    const heldBefore = terrain.held;
    const seconds =
      struck || !scheme.method
        ? this.approach(terrain, game, struck, wait, advice)
        : this.delivering(terrain, game, scheme.method, pieces, wait, advice) +
          this.turning(game, scheme.method, pieces, spareDonuts, advice);
    this.held += terrain.held - heldBefore;
    if (!struck && !scheme.method && game.donuts === 0) advice?.route.push(...spareDonuts);
    return seconds;
  }

  private terrainOf(room: Game, hash: number): Terrain {
    if (this.held > MOST_HELD) {
      this.terrains.clear();
      this.held = 0;
    }
    let terrain = this.fixedTerrain ?? this.terrains.get(hash);
    if (!terrain) {
      terrain = new Terrain(this.board, room, this.ids);
      this.terrains.set(hash, terrain);
      this.held += terrain.held;
    }
    return terrain;
  }

  /** Walking up to the target: to leave by it, or to drop a donut there. */
  private approach(terrain: Terrain, game: Game, struck: boolean, wait: number, advice?: Advice): number {
    const { board, donut, scheme } = this;
    const homer = board.spotOf(game.homer);
    const walk = terrain.walkTo(scheme.target);
    advice?.errands.push(walk);
    advice?.route.push(...walkRoute(board, walk, homer));
    const walking = Math.min(walk[homer] ?? NEVER, board.size * game.world.rules.stepTime);
    if (struck) return Math.max(walking, this.hasStruck(game) ? 0 : wait + RETURN);
    advice?.marks.push(scheme.target);
    const isWeak = breaks(donut.strength ?? 0, this.victim?.durability ?? null);
    return isWeak ? walking + (donut.fuse ?? 0) + RETURN : walking / 4 + FETCH;
  }

  private turning(
    game: Game,
    method: Method,
    pieces: Piece[],
    spareDonuts: number[],
    advice?: Advice,
  ): number {
    let turns = 0;
    for (const { spot, kind } of pieces) {
      const needed = turnsBetween(game.world, kind, method.kind);
      if (needed > 0 || method.triggered) advice?.marks.push(spot);
      turns += needed;
    }
    const missing = Math.max(0, turns + Number(method.triggered) - game.donuts);
    if (turns >= NEVER || missing > spareDonuts.length + Math.floor(turns / 2)) return NEVER;
    if (missing > 0) advice?.route.push(...spareDonuts);
    return turns * this.patience * (this.donut.fuse ?? 0) + missing * FETCH * game.world.rules.stepTime;
  }

  /** Homer goes to the best piece from where he is, and to each of the others from the slots. */
  private delivering(
    terrain: Terrain,
    game: Game,
    method: Method,
    pieces: readonly Piece[],
    wait: number,
    advice?: Advice,
  ): number {
    const { board } = this;
    const homer = board.spotOf(game.homer);
    const wayOut = terrain.walkTo(this.scheme.target);
    let total = 0;
    let afterWait = 0;
    let headStart = NEVER;
    for (const piece of pieces) {
      if (piece.spot === piece.slot) continue;
      const near = this.legOf(terrain, method, piece, homer);
      if (!near) return NEVER;
      const far = this.legOf(terrain, method, piece, piece.slot) ?? near;
      total += far.seconds;
      headStart = Math.min(headStart, near.seconds - far.seconds);
      const isTurning = wait > 0 && board.itemOn(game, piece.spot)?.kind !== piece.kind;
      if (isTurning) afterWait += near.push.seconds[near.stance] ?? 0;
      advice?.errands.push(near.walk);
      advice?.route.push(...walkRoute(board, near.walk, homer), ...pushRoute(board, near.push, near.stance));
    }
    if (advice?.errands.length === 0) advice.errands.push(wayOut);
    if ((wayOut[homer] ?? NEVER) >= NEVER && !this.fixedTerrain) total += FETCH;
    const work = total + (headStart < NEVER ? headStart : 0);
    return Math.max(work, wait + afterWait) + method.delay + RETURN;
  }

  /** The cheapest way to walk from `from` to a piece and push it to its slot. */
  private legOf(terrain: Terrain, method: Method, { spot, kind, slot }: Piece, from: number): Leg | null {
    const { board } = this;
    const mover = kind.touch === 'push' ? kind : method.kind;
    if (mover.touch !== 'push') return null;
    const push = terrain.pushTo(slot, mover);
    let best: Leg | null = null;
    for (let side = 0; side < 4; side++) {
      const stance = 4 * spot + side;
      const behind = board.beside(spot, side ^ 1);
      const pushing = terrain.pushingAtOnce(push, stance, mover);
      if (terrain.isSolid(behind) || pushing + board.apart(from, behind) >= (best?.seconds ?? NEVER))
        continue;
      const walk = terrain.walkTo(spot, side);
      const seconds = (walk[from] ?? NEVER) + pushing;
      if (seconds < (best?.seconds ?? NEVER)) best = { seconds, walk, push, stance };
    }
    return best;
  }
}
