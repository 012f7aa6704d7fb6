import { isExit, type Game } from '@critical-mass/core';
import type { Trail } from './attempt.ts';
import { cheapest, NEVER, pick, type Board } from './board.ts';
import { walkRoute } from './costs.ts';
import { forecast } from './forecast.ts';
import type { Advice } from './deliveries.ts';
import { Guide } from './guide.ts';
import { methodsAgainst, SchemeSampler, type Scheme } from './schemes.ts';
import { MOST_HELD, Terrain, type Atlas } from './terrain.ts';

export interface Prospect {
  readonly root: Trail;
  readonly scheme: Scheme;
  /** The expected clock time of the escape. */
  readonly time: number;
  /** Shared by the schemes that use the same pieces, which tend to fail for the same reason. */
  readonly family: { tries: number };
  tries: number;
}

const MOST_PROSPECTS = 2000;
/** Seconds reckoned for what is left once a wall is down, and for a search with no method to follow. */
const AFTER_BREACH = 100;
const UNGUIDED = 200;

/** The schemes thought of so far, and which of them to try next. */
export class Agenda {
  private readonly prospects = new Map<string, Prospect>();
  private readonly families = new Map<string, Prospect['family']>();
  private readonly rootNumbers = new WeakMap<Trail, number>();
  private readonly board: Board;
  private rootCount = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly random: () => number,
  ) {
    this.board = atlas.board;
  }

  all(): Iterable<Prospect> {
    this.board.spend(5 * this.prospects.size);
    return this.prospects.values();
  }

  next(): Prospect | undefined {
    return cheapest(this.all(), (prospect) => Math.log(rankOf(prospect)));
  }

  /** Thinks of ways to open an exit. */
  *addExits(root: Trail, draws: number): Generator<null, void> {
    const { board } = this;
    const { game } = root;
    const future = forecast(board, game);
    for (const target of this.exitsOf(game)) {
      const scheme = { target, method: null, deliveries: [] };
      const guide = new Guide(board, game, scheme, 1, this.atlas);
      const kind = board.itemOn(game, target)?.kind;
      const isEasy =
        guide.hasStruck(future.room) ||
        (kind?.durability ?? NEVER) <= (game.world.kinds.get('donut')?.strength ?? 0);
      const guided: number[] = [];
      yield* this.draw(root, target, draws, false, (drawn, seconds) => {
        guided.push(seconds);
        this.add(root, drawn, seconds);
      });
      // Searching blind is a last resort, however long the guided ways are.
      const blind = UNGUIDED + 2 * (cheapest(guided, (seconds) => seconds) ?? 0);
      this.add(root, scheme, guide.estimate(game, future) + (isEasy ? 0 : blind));
      if (board.pauseIsDue()) yield null;
    }
  }

  /** Thinks of ways to blast a wall that stands between an exit and Homer or the pieces. */
  *addBreaches(root: Trail, draws: number): Generator<null, void> {
    const { board, random } = this;
    const { game } = root;
    const exit = pick(this.exitsOf(game), random);
    if (exit === undefined) return;
    const route = walkRoute(board, new Terrain(board, game, [], true).walkTo(exit), board.spotOf(game.homer));
    yield* this.draw(root, exit, draws, true, (_scheme, _seconds, advice) => {
      route.push(...advice.route);
    });
    const walls = route.filter(
      (spot) => board.itemOn(game, spot)?.kind.touch === 'block' && !isExit(game.world, board.cellOf(spot)),
    );
    // A breach uses up pieces and seldom brings the rest much nearer, so it must not crowd out the direct ways.
    const direct = cheapest(this.prospects.values(), (one) => (one.root === root ? one.time : NEVER));
    const afterwards = Math.max(AFTER_BREACH, (direct?.time ?? 0) - game.time);
    for (const wall of new Set([walls[0], pick(walls, random), pick(walls, random)])) {
      if (wall === undefined) continue;
      yield* this.draw(root, wall, draws, false, (scheme, seconds) => {
        this.add(root, scheme, seconds + afterwards);
      });
    }
  }

  /** A few exits: the nearest and the open ones, mostly. */
  private exitsOf(game: Game): number[] {
    const { board } = this;
    const { exits, width } = game.world;
    return [...exits]
      .map((exit) => {
        const spot = board.spotOf({ x: (exit % width) + 1, y: Math.floor(exit / width) + 1 });
        const shut = board.itemOn(game, spot) ? 100 : 0;
        return { spot, rank: (board.apart(spot, board.spotOf(game.homer)) + shut) * (0.2 + this.random()) };
      })
      .sort((a, b) => a.rank - b.rank)
      .slice(0, 4)
      .map(({ spot }) => spot);
  }

  private *draw(
    { game }: Trail,
    target: number,
    draws: number,
    throughWalls: boolean,
    take: (scheme: Scheme, seconds: number, advice: Advice) => void,
  ): Generator<null, void> {
    const { board } = this;
    const victim = board.itemOn(game, target)?.kind;
    if (victim?.touch !== 'block') return;
    const future = forecast(board, game);
    for (const method of methodsAgainst(game.world, victim)) {
      const sampler = new SchemeSampler(board, game, target, method, throughWalls);
      for (let count = 0; count < draws && sampler.terrain.held < MOST_HELD; count++) {
        if (board.pauseIsDue()) yield null;
        const scheme = sampler.draw(this.random);
        if (!scheme) continue;
        if (board.pauseIsDue()) yield null;
        const advice: Advice = { route: [], marks: [], ambushes: [], errands: [] };
        const seconds = new Guide(board, game, scheme, 0.45, { terrainOf: () => sampler.terrain }).estimate(
          game,
          future,
          advice,
        );
        if (seconds < NEVER) take(scheme, seconds, advice);
      }
    }
  }

  private add(root: Trail, scheme: Scheme, seconds: number): void {
    const rootNumber = this.rootNumbers.get(root) ?? this.rootCount++;
    this.rootNumbers.set(root, rootNumber);
    const { target, method, deliveries } = scheme;
    const familyName = [rootNumber, target, method?.kind.id, ...deliveries.map(({ id }) => id)].join();
    const name = `${familyName} ${deliveries.map(({ slot }) => slot).join()}`;
    if (this.prospects.has(name)) return;
    if (this.prospects.size >= MOST_PROSPECTS) this.forgetWorst();
    const family = this.families.get(familyName) ?? { tries: 0 };
    this.families.set(familyName, family);
    this.prospects.set(name, { root, scheme, time: root.game.time + seconds, family, tries: 0 });
  }

  private forgetWorst(): void {
    const ranked = [...this.prospects].sort(([, a], [, b]) => rankOf(a) - rankOf(b));
    for (const [name] of ranked.slice(MOST_PROSPECTS / 2)) this.prospects.delete(name);
    const living = new Set([...this.prospects.values()].map(({ family }) => family));
    for (const [name, family] of this.families) if (!living.has(family)) this.families.delete(name);
  }
}

function rankOf({ time, tries, family, scheme }: Prospect): number {
  return (time + 10) * (1 + (scheme.method ? 0.08 : 0.3) * tries + 0.015 * family.tries);
}
