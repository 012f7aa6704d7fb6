import { breaks, distance, kindNamed, type Game, type Kind } from '@critical-mass/core';
import { NEVER, type Board } from './board.ts';
import { pushRoute, walkRoute, type PushCosts } from './costs.ts';
import type { Forecast } from './forecast.ts';
import { turnsBetween, type Method } from './schemes.ts';
import type { Terrain } from './terrain.ts';

/** What Homer is expected to need next. */
export interface Advice {
  /** The spots that should be clear. */
  readonly route: number[];
  /** The spots of the things that a donut should hit. */
  readonly marks: number[];
  /** Spots that a piece will come to, where a donut could be waiting for it. */
  readonly ambushes: number[];
  /** Walking costs to the places worth being near when a fuse runs out. */
  readonly errands: Int32Array[];
}

/** A piece as it will be once the fuses have burnt down. */
export interface Piece {
  readonly spot: number;
  readonly kind: Kind;
  readonly slot: number;
}

interface Situation {
  readonly board: Board;
  readonly terrain: Terrain;
  readonly game: Game;
  readonly future: Forecast;
  readonly method: Method;
  readonly target: number;
  readonly patience: number;
  readonly pieces: readonly Piece[];
  readonly spareDonuts: readonly number[];
}

interface Leg {
  readonly walking: number;
  readonly pushing: number;
  readonly walk: Int32Array;
  readonly push: PushCosts;
  readonly stance: number;
}

interface Job {
  readonly piece: Piece;
  readonly turns: number;
  /** Seconds until the blast that is about to turn it. */
  readonly ready: number;
  /** From where Homer stands, and from the slots. Null for a piece in place. */
  readonly near: Leg | null;
  readonly far: Leg | null;
}

/** Steps reckoned for coming back after a blast, and for fetching a donut. */
export const RETURN = 3;
export const FETCH = 20;
/** Seconds reckoned for a piece whose cheapest way is taken by one delivered before it. */
const CROSSING = 12;

/** Seconds until every piece is turned and in its slot and the target is gone, in the best order. */
export function deliveryTime(situation: Situation, advice?: Advice): number {
  const { board, terrain, game, future, method, pieces, spareDonuts } = situation;
  const homer = board.spotOf(game.homer);
  const jobs: Job[] = [];
  for (const piece of pieces) {
    const turns = turnsBetween(game.world, piece.kind, method.kind);
    const near = piece.spot === piece.slot ? null : legOf(situation, piece, homer);
    if (turns >= NEVER || (!near && piece.spot !== piece.slot)) return NEVER;
    const far = near && (legOf(situation, piece, piece.slot) ?? near);
    const turned = future.events.findLast(
      (event) => event.type === 'turned' && board.spotOf(event.cell) === piece.spot,
    );
    jobs.push({ piece, turns, near, far, ready: turned ? turned.time - game.time : 0 });
  }
  const turns = jobs.reduce((sum, job) => sum + job.turns, 0);
  const missing = Math.max(0, turns + Number(method.triggered) - game.donuts);
  if (missing > spareDonuts.length + Math.floor(turns / 2) + Number(future.wait > 0)) return NEVER;
  const wayOut = terrain.walkTo(situation.target);
  if (advice) {
    for (const job of jobs) advise(situation, job, advice);
    if (advice.errands.length === 0) advice.errands.push(wayOut);
    if (missing > 0) advice.route.push(...spareDonuts);
  }

  let least = jobs.length > 0 ? NEVER : 0;
  for (const first of jobs) {
    let clock = finish(situation, first, first.near, 0);
    let hasMoved = first.near !== null;
    for (const job of jobs) {
      if (job === first) continue;
      clock = finish(situation, job, hasMoved ? job.far : job.near, clock);
      hasMoved ||= job.near !== null;
      if (isInTheWay(board, first.piece.slot, job)) clock += CROSSING;
      if (!job.near && isInTheWay(board, job.piece.slot, first)) clock += CROSSING;
    }
    least = Math.min(least, clock);
  }
  const errands = missing + Number((wayOut[homer] ?? NEVER) >= NEVER);
  return least + method.delay + (RETURN + errands * FETCH) * game.world.rules.stepTime;
}

function isInTheWay(board: Board, slot: number, { near }: Job): boolean {
  for (let stance = near?.stance ?? 0; stance !== 0; stance = near?.push.next[stance] ?? 0) {
    if (stance >> 2 === slot || board.beside(stance >> 2, (stance & 3) ^ 1) === slot) return true;
  }
  return false;
}

/** When a job that is begun at `clock` will be done. */
function finish(situation: Situation, { piece, turns, ready }: Job, leg: Leg | null, clock: number): number {
  const { board, game, future, patience } = situation;
  const begun = Math.max(clock + (leg?.walking ?? 0), ready);
  if (turns === 0) return begun + (leg?.pushing ?? 0);
  const perTurn = patience * (kindNamed(game.world, 'donut').fuse ?? 0);
  if (!leg)
    return begun + turns * perTurn + board.apart(board.spotOf(game.homer), piece.spot) * Number(clock === 0);

  // A donut that is already burning will do the turning, if the piece can be pushed to it in time.
  let done = begun + leg.pushing + turns * perTurn;
  for (const blast of future.events) {
    if (blast.type !== 'exploded' || !breaks(blast.strength, piece.kind.durability)) continue;
    const at = blast.time - game.time;
    for (let stance = leg.stance; stance !== 0; stance = leg.push.next[stance] ?? 0) {
      const rest = leg.push.seconds[stance] ?? 0;
      if (begun + leg.pushing - rest > at) break;
      if (distance(board.cellOf(stance >> 2), blast.cell) > blast.strength) continue;
      done = Math.min(done, at + rest + (turns - 1) * perTurn);
    }
  }
  return done;
}

function advise(
  { board, terrain, game, method }: Situation,
  { piece, turns, near }: Job,
  advice: Advice,
): void {
  if (turns > 0 || method.triggered) advice.marks.push(piece.spot);
  if (!near) {
    if (turns > 0)
      advice.route.push(...walkRoute(board, terrain.walkTo(piece.spot), board.spotOf(game.homer)));
    return;
  }
  advice.errands.push(near.walk);
  advice.route.push(...walkRoute(board, near.walk, board.spotOf(game.homer)));
  advice.route.push(...pushRoute(board, near.push, near.stance));
  if (turns === 0) return;
  const stops = new Set<number>();
  for (let stance = near.stance; stance !== 0 && stops.size < 4; stance = near.push.next[stance] ?? 0) {
    stops.add(stance >> 2);
  }
  advice.ambushes.push(...stops);
}

/** The cheapest way to walk from `from` to a piece and push it to its slot. */
function legOf({ board, terrain, method }: Situation, { spot, kind, slot }: Piece, from: number): Leg | null {
  const mover = kind.touch === 'push' ? kind : method.kind;
  if (mover.touch !== 'push') return null;
  const push = terrain.pushTo(slot, mover);
  let best: Leg | null = null;
  let least = NEVER;
  for (let side = 0; side < 4; side++) {
    const stance = 4 * spot + side;
    const behind = board.beside(spot, side ^ 1);
    const pushing = terrain.pushingAtOnce(push, stance, mover);
    if (terrain.isSolid(behind) || pushing + board.apart(from, behind) >= least) continue;
    const walk = terrain.walkTo(spot, side);
    const walking = walk[from] ?? NEVER;
    if (walking + pushing >= least) continue;
    least = walking + pushing;
    best = { walking, pushing, walk, push, stance };
  }
  return best;
}
