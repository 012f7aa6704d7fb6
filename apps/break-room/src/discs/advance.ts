import { collideDiscs, collideWall, drift } from './collide.ts';
import { overlappingPairs } from './grid.ts';
import { crosses, distance, lengthOf, nearestOn, type Disc, type Wall } from './shapes.ts';
import { WallFinder } from './wall-finder.ts';

// These three are shares of a disc's radius.
/** The farthest it travels in one sub-step. */
const LONGEST_MOVE = 0.25;
/** The farthest it gets in one sub-step when others push it too. */
const LONGEST_SHOVE = 0.35;
/** How deep it may stay in a wall. */
const GIVE = 0.02;

/** In a corner, leaving one wall can mean entering the other. */
const WALL_PASSES = 4;

/** The x and y of each disc before a sub-step. Kept from call to call, to spare the garbage collector. */
let starts = new Float64Array(0);

export interface Rules<D extends Disc> {
  readonly walls: readonly Wall[];
  /** The share of the closing speed that a collision gives back: 1 keeps all energy, 0 is a dead stop. */
  readonly restitution: { readonly discs: number; readonly walls: number };
  /**
   * Called after each bounce, with the closing speed; `other` is null for a wall.
   * It may change the velocities, for a response of the caller's own, but not the list of discs.
   */
  readonly onCollision?: (disc: D, other: D | null, speed: number) => void;
}

/**
 * Moves discs in place, in straight lines between collisions. Forces are the caller's: change the velocities between
 * calls. Time is cut so finely that no disc skips another, and no disc ever passes a wall, however hard it is pushed.
 */
export function advance<D extends Disc>(discs: readonly D[], seconds: number, rules: Rules<D>): void {
  const finder = new WallFinder(rules.walls);
  for (let left = seconds; left > 0;) {
    // Asked anew each time, because a hit can leave a light disc faster than any was before.
    const slice = left / Math.max(Math.ceil(left * subStepsPerSecond(discs)), 1);
    subStep(discs, slice, rules, finder);
    left -= slice;
  }
}

function subStepsPerSecond(discs: readonly Disc[]): number {
  return discs.reduce((most, { vx, vy, radius }, index) => {
    const needed = lengthOf(vx, vy) / (LONGEST_MOVE * radius);
    if (!(radius > 0 && Number.isFinite(needed)))
      throw new RangeError(`Disc ${index} needs a finite velocity and a radius above 0.`);
    return Math.max(most, needed);
  }, 0);
}

function subStep<D extends Disc>(
  discs: readonly D[],
  seconds: number,
  rules: Rules<D>,
  finder: WallFinder,
): void {
  if (starts.length < 2 * discs.length) starts = new Float64Array(2 * discs.length);
  discs.forEach((disc, index) => {
    starts[2 * index] = disc.x;
    starts[2 * index + 1] = disc.y;
    drift(disc, seconds);
  });
  for (const [a, b] of overlappingPairs(discs)) {
    const speed = collideDiscs(a, b, rules.restitution.discs, seconds);
    if (speed > 0) rules.onCollision?.(a, b, speed);
  }
  // Walls have the last word: a crowd under pressure overlaps itself rather than them.
  discs.forEach((disc, index) => confine(disc, index, seconds, rules, finder));
}

function confine<D extends Disc>(
  disc: D,
  index: number,
  seconds: number,
  rules: Rules<D>,
  finder: WallFinder,
): void {
  const x = starts[2 * index] ?? 0;
  const y = starts[2 * index + 1] ?? 0;
  const allowed = (LONGEST_SHOVE * disc.radius) / lengthOf(disc.x - x, disc.y - y);
  if (allowed < 1) {
    disc.x = x + (disc.x - x) * allowed;
    disc.y = y + (disc.y - y) * allowed;
  }
  if (!bounceOffWalls(disc, seconds, rules, finder)) return;
  for (let pass = 1; pass < WALL_PASSES; pass++) if (!bounceOffWalls(disc, seconds, rules, finder)) break;
  // A wall that it has crossed is no farther off than its start.
  const reach = disc.radius + lengthOf(disc.x - x, disc.y - y);
  for (let at = finder.next(0, disc, reach); at >= 0; at = finder.next(at + 1, disc, reach)) {
    const wall = rules.walls[at];
    if (
      wall &&
      (distance(disc, nearestOn(wall, disc)) < disc.radius * (1 - GIVE) || crosses(wall, { x, y }, disc))
    ) {
      disc.x = x;
      disc.y = y;
      return;
    }
  }
}

/** Returns whether any wall was touched. */
function bounceOffWalls<D extends Disc>(
  disc: D,
  seconds: number,
  rules: Rules<D>,
  finder: WallFinder,
): boolean {
  let hasTouched = false;
  for (let at = finder.next(0, disc, disc.radius); at >= 0; at = finder.next(at + 1, disc, disc.radius)) {
    const wall = rules.walls[at];
    const speed = wall ? collideWall(disc, wall, rules.restitution.walls, seconds) : null;
    if (speed !== null) hasTouched = true;
    if (speed) rules.onCollision?.(disc, null, speed);
  }
  return hasTouched;
}
