import { annihilateEachOther, breaks, kindNamed, type Kind } from '@critical-mass/core';
import type { Board } from '../engine/board.ts';

/** What the bound may assume about a room. It is read from the traits of the kinds in play. */
export interface Physics {
  /**
   * True when only a critical mass can remove a door or a wall, only pushes move its pieces, and
   * whoever starts to push a lit piece is killed or too late. The standard traits are like this.
   */
  readonly isTame: boolean;
  /** The kinds with a critical mass. */
  readonly fissile: readonly Kind[];
  readonly breakers: readonly Kind[];
  readonly donut: Kind;
  /** The farthest that a piece can be from a door and break it. */
  readonly radius: number;
  /** The least that any move, any push of a fissile piece, and any fuse of one can last. */
  readonly step: number;
  readonly push: number;
  readonly fuse: number;
  /** Whether some fissile kind turns into another. */
  readonly turns: boolean;
  /**
   * Whether the first mass could be lit by a blast that turns its pieces. That can happen in the
   * middle of a push, which then moves a lit piece, or adds a latecomer, and leaves time to run.
   */
  readonly lightsMidPush: boolean;
  /** Stands until a critical mass explodes. */
  readonly isWall: (kind: Kind | undefined) => boolean;
  readonly isPermanent: (kind: Kind | undefined) => boolean;
}

export function physicsOf(board: Board): Physics {
  const { world, cells } = board.floor;
  const [door, donut] = [kindNamed(world, 'door'), kindNamed(world, 'donut')];
  const inPlay = new Set([door, donut, ...cells.flatMap((cell) => board.kindAt(cell) ?? [])]);
  for (const kind of inPlay) if (kind.becomes !== null) inPlay.add(kindNamed(world, kind.becomes));
  const kinds = [...inPlay];
  const fissile = kinds.filter((kind) => kind.criticalMass !== null);
  const breakers = fissile.filter((kind) => breaks(strengthOf(kind), door.durability));
  const turning = fissile.filter((kind) => kind.becomes !== null);
  const push = Math.min(...fissile.map((kind) => kind.seconds), 3600);
  const strongest = Math.max(...kinds.map(strengthOf));
  const vanishes = (kind: Kind) => kinds.some((other) => annihilateEachOther(kind, other));

  const isTameKind = (kind: Kind) => {
    if (kind.chains && kind !== donut) return false;
    if (kind.criticalMass === null)
      return kind.becomes === null && (kind.touch === 'push' || !vanishes(kind));
    return (
      kind.touch === 'push' &&
      (kind.fuse ?? 0) <= push &&
      breaks(strengthOf(kind), world.rules.homerDurability) &&
      (kind.becomes === null || fissile.some(({ id }) => id === kind.becomes))
    );
  };
  // A piece that is turned out of a burning mass is removed when the rest of the mass goes off.
  const takesProductAlong = (kind: Kind) => {
    const product = kindNamed(world, kind.becomes ?? kind.id);
    return product.becomes === null && breaks(strengthOf(kind), product.durability);
  };
  // One small blast cannot reach two touching pieces, and a turned piece has no unlit neighbour of its new kind.
  const donuts = board.donuts + cells.filter((cell) => board.kindAt(cell) === donut).length;
  const turnsOneAtMost =
    donuts <= 1 &&
    strengthOf(donut) === 1 &&
    turning.every((kind) => (kind.criticalMass ?? 0) > 2 && takesProductAlong(kind)) &&
    fissile.every((a) => fissile.every((b) => a === b || annihilateEachOther(a, b)));
  const outlasts = (strength: number) => {
    const walls = kinds.filter(
      (kind) =>
        kind.touch === 'block' &&
        kind.criticalMass === null &&
        !breaks(strength, kind.durability) &&
        !vanishes(kind),
    );
    return (kind: Kind | undefined) => kind !== undefined && walls.includes(kind);
  };
  const timed = kinds.filter(({ touch }) => touch === 'push' || touch === 'consume');

  return {
    isTame: kinds.every(isTameKind) && !breaks(strengthOf(donut), door.durability),
    fissile,
    breakers,
    donut,
    radius: Math.max(...breakers.map(strengthOf), 0),
    step: Math.min(world.rules.stepTime, ...timed.map((kind) => kind.seconds)),
    push,
    fuse: Math.min(...fissile.map((kind) => kind.fuse ?? 0), push),
    turns: turning.length > 0,
    lightsMidPush: turning.length > 0 && !turnsOneAtMost,
    isWall: outlasts(strengthOf(donut)),
    isPermanent: outlasts(strongest),
  };
}

export function strengthOf(kind: Kind): number {
  return kind.strength ?? 0;
}
