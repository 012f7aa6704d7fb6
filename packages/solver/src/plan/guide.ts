import { breaks, itemAt, kindNamed, type Game, type GameEvent, type Kind } from '@critical-mass/core';
import { mix, NEVER, type Board } from './board.ts';
import { walkRoute } from './costs.ts';
import { deliveryTime, FETCH, RETURN, type Advice, type Piece } from './deliveries.ts';
import type { Forecast } from './forecast.ts';
import type { Scheme } from './schemes.ts';
import type { Terrain, TerrainSource } from './terrain.ts';

/** Estimates the seconds left in a scheme. It may guess too high, so it proves nothing. */
export class Guide {
  private readonly ids: number[];
  private readonly victim: Kind | undefined;
  private readonly donut: Kind;

  /** `patience` is the share of a donut's fuse that Homer is expected to spend idle. */
  constructor(
    private readonly board: Board,
    first: Game,
    private readonly scheme: Scheme,
    private readonly patience: number,
    private readonly terrains: TerrainSource,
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
    const seconds = this.estimateIn(future, game, advice);
    if (seconds < NEVER || future.room === game) return seconds;
    // The fuses would ruin the scheme, but one more push or donut may change that.
    if (future.events.some((event) => this.isTooLate(event, game))) return NEVER;
    return this.estimateIn({ room: game, events: [], wait: 0 }, game, advice) + future.wait / 2 + RETURN;
  }

  /** Whether one of the pieces is lit, with no time left to push it and live. */
  private isTooLate(event: GameEvent, game: Game): boolean {
    if (event.type !== 'exploded' || event.wave > 0 || !this.ids.includes(event.item.id)) return false;
    if (itemAt(game, event.cell)?.explodesAt === null) return false;
    const margin = breaks(event.strength, game.world.rules.homerDurability) ? event.strength : 0;
    return event.time - game.time < event.item.kind.seconds + margin;
  }

  private estimateIn(future: Forecast, game: Game, advice?: Advice): number {
    const { room, wait } = future;
    const { board, ids, scheme, patience } = this;
    const { method, target } = scheme;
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
    const terrain = this.terrains.terrainOf(room, ids, hash);
    const seconds =
      struck || !method
        ? this.approach(terrain, game, struck, wait, advice)
        : deliveryTime(
            { board, terrain, game, future, method, target, patience, pieces, spareDonuts },
            advice,
          );
    if (!struck && !method && game.donuts === 0) advice?.route.push(...spareDonuts);
    return seconds;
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
}
