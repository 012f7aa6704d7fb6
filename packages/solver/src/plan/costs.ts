import { NEVER, type Board } from './board.ts';

/** Indexed by stance: `4 * spot + side`, a piece on the spot with Homer ready to push it towards that side. */
export interface PushCosts {
  readonly seconds: Int32Array;
  /** The stance that follows on the cheapest way, or 0 at its end. */
  readonly next: Int32Array;
}

/** Steps reckoned for getting to another side of a piece when the short way round is shut. */
const DETOUR = 16;
/** A ring, longer than the stances of the largest room. No entry is ever in it twice. */
const MASK = (1 << 15) - 1;
const queue = new Int32Array(MASK + 1);
const queued = new Uint8Array(MASK + 1);

/** Seconds from every spot to `goal`, paying the toll of each spot entered and never entering `shut`. */
export function walkCosts(
  board: Board,
  tolls: Int32Array,
  stepTime: number,
  goal: number,
  shut: number,
): Int32Array {
  const seconds = new Int32Array(board.size).fill(NEVER);
  const { stride } = board;
  seconds[goal] = 0;
  queue[0] = goal;
  let end = 1;
  for (let head = 0; head < end; head++) {
    const spot = queue[head & MASK] ?? 0;
    queued[spot] = 0;
    const toll = tolls[spot] ?? NEVER;
    // A shut door can still be walked up to.
    const cost = (seconds[spot] ?? 0) + stepTime + (toll >= NEVER ? 0 : toll);
    for (let side = 0; side < 4; side++) {
      const from = spot + (side < 2 ? stride : 1) * (side & 1 ? 1 : -1);
      if (cost >= (seconds[from] ?? 0) || from === shut || (tolls[from] ?? NEVER) >= NEVER) continue;
      seconds[from] = cost;
      if (!queued[from]) queue[end++ & MASK] = from;
      queued[from] = 1;
    }
  }
  board.spend(2 * end);
  return seconds;
}

/** Seconds from every stance until the piece is on `goal`, with Homer's walks round it. */
export function pushCosts(
  board: Board,
  homerTolls: Int32Array,
  pieceTolls: Int32Array,
  stepTime: number,
  pushTime: number,
  goal: number,
): PushCosts {
  const seconds = new Int32Array(4 * board.size).fill(NEVER);
  const next = new Int32Array(4 * board.size);
  let end = 0;
  const offer = (stance: number, cost: number, then: number): void => {
    if (cost >= (seconds[stance] ?? 0)) return;
    seconds[stance] = cost;
    next[stance] = then;
    if (!queued[stance]) queue[end++ & MASK] = stance;
    queued[stance] = 1;
  };
  for (let side = 0; side < 4; side++) offer(4 * goal + side, 0, 0);

  for (let head = 0; head < end; head++) {
    const stance = queue[head & MASK] ?? 0;
    queued[stance] = 0;
    const spot = stance >> 2;
    const side = stance & 3;
    const cost = seconds[stance] ?? 0;
    const behind = board.beside(spot, side ^ 1);
    const standingToll = homerTolls[behind] ?? NEVER;
    if (standingToll >= NEVER) continue;
    if ((homerTolls[board.beside(behind, side ^ 1)] ?? NEVER) < NEVER) {
      offer(4 * behind + side, cost + pushTime + (pieceTolls[spot] ?? NEVER), stance);
    }
    for (let before = 0; before < 4; before++) {
      if (before === side || (homerTolls[board.beside(spot, before ^ 1)] ?? NEVER) >= NEVER) continue;
      const corner = before === (side ^ 1) ? NEVER : (homerTolls[board.beside(behind, before ^ 1)] ?? NEVER);
      const round = Math.min(2 * stepTime + corner, DETOUR * stepTime);
      offer(4 * spot + before, cost + round + standingToll, stance);
    }
  }
  board.spend(4 * end + board.size);
  return { seconds, next };
}

/** The spots from `from` down to the goal of a table of walking costs. */
export function walkRoute(board: Board, seconds: Int32Array, from: number): number[] {
  const route = [from];
  for (let spot = from; ;) {
    let lowest = spot;
    for (const offset of board.offsets) {
      if ((seconds[spot + offset] ?? NEVER) < (seconds[lowest] ?? NEVER)) lowest = spot + offset;
    }
    if (lowest === spot) return route;
    route.push((spot = lowest));
  }
}

/** The spots that the piece and Homer need, from a stance to the goal. */
export function pushRoute(board: Board, { next }: PushCosts, first: number): number[] {
  const route: number[] = [];
  for (let stance = first; stance !== 0; stance = next[stance] ?? 0) {
    const behind = board.beside(stance >> 2, (stance & 3) ^ 1);
    route.push(stance >> 2, behind);
    const then = next[stance] ?? 0;
    if (then >> 2 === stance >> 2) route.push(board.beside(behind, (then & 3) ^ 1));
  }
  return route;
}
