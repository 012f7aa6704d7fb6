import { NEVER, type Board } from './board.ts';

/** Indexed by stance: `4 * spot + side`, a piece on the spot with Homer ready to push it towards that side. */
export interface PushCosts {
  readonly seconds: Int32Array;
  /** The stance that follows on the cheapest way, or 0 at its end. */
  readonly next: Int16Array;
}

/** Steps reckoned for getting to another side of a piece when the short way round is shut. */
const DETOUR = 16;
/** A ring, longer than the spots of the largest room. No entry is ever in it twice. */
const MASK = (1 << 13) - 1;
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
  const next = new Int16Array(4 * board.size);
  const { stride } = board;
  const offsetOf = (side: number): number => (side < 2 ? stride : 1) * (side & 1 ? 1 : -1);
  seconds.fill(0, 4 * goal, 4 * goal + 4);
  queue[0] = goal;
  let end = 1;
  for (let head = 0; head < end; head++) {
    const spot = queue[head & MASK] ?? 0;
    queued[spot] = 0;
    const toll = pieceTolls[spot] ?? NEVER;
    for (let side = 0; side < 4; side++) {
      const stance = 4 * spot + side;
      const offset = offsetOf(side);
      const from = spot - offset;
      const cost = (seconds[stance] ?? 0) + pushTime + toll;
      const pushed = 4 * from + side;
      if (cost >= (seconds[pushed] ?? 0) || (homerTolls[from] ?? NEVER) >= NEVER) continue;
      const standingToll = homerTolls[from - offset] ?? NEVER;
      if (standingToll >= NEVER) continue;
      seconds[pushed] = cost;
      next[pushed] = stance;
      // Homer may come round from either flank, and to a flank from the far side.
      for (let turn = 0; turn < 4; turn++) {
        const before = turn < 2 ? side ^ (2 + turn) : side ^ 1;
        const then = turn < 2 ? side : side ^ turn;
        const stand = from - offsetOf(then);
        if ((homerTolls[from - offsetOf(before)] ?? NEVER) >= NEVER) continue;
        const round = Math.min(
          2 * stepTime + (homerTolls[stand - offsetOf(before)] ?? NEVER),
          DETOUR * stepTime,
        );
        const total = (seconds[4 * from + then] ?? 0) + round + (homerTolls[stand] ?? NEVER);
        if (total >= (seconds[4 * from + before] ?? 0)) continue;
        seconds[4 * from + before] = total;
        next[4 * from + before] = 4 * from + then;
      }
      const opposite = pushed ^ 1;
      const detour = cost + DETOUR * stepTime + standingToll;
      if (detour < (seconds[opposite] ?? 0) && (homerTolls[spot] ?? NEVER) < NEVER) {
        seconds[opposite] = detour;
        next[opposite] = pushed;
      }
      if (!queued[from]) queue[end++ & MASK] = from;
      queued[from] = 1;
    }
  }
  board.spend(14 * end + board.size);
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
