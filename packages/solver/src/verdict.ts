import type { Command } from '@critical-mass/core';

/** Moves that the core's own step has replayed to an escape. */
export interface Solved {
  readonly verdict: 'solved';
  readonly commands: readonly Command[];
  /** The clock at the escape. */
  readonly time: number;
  /** True only when it is proved that no escape takes less clock time. */
  readonly optimal: boolean;
}

/** Why there is no escape. A front end puts it into words. */
export type Reason =
  | { readonly code: 'game-over' }
  /** The room does not hold enough of anything that could remove a door. */
  | { readonly code: 'no-breaker' }
  /** None of the kinds that could break a door can be brought within `radius` of one. */
  | { readonly code: 'out-of-reach'; readonly kinds: readonly string[]; readonly radius: number }
  /** Too few of these kinds can ever be brought together near enough to matter. */
  | { readonly code: 'no-critical-mass'; readonly kinds: readonly string[] }
  /** Homer can never get to an exit, even with its door gone. */
  | { readonly code: 'walled-in' }
  /** Any escape would end after the time limit. */
  | { readonly code: 'too-slow'; readonly atLeast: number }
  | { readonly code: 'exhausted'; readonly positions: number };

export type Verdict =
  Solved | { readonly verdict: 'unsolvable'; readonly reason: Reason } | { readonly verdict: 'unknown' };

export interface Progress {
  readonly best: Solved | null;
  readonly positions: number;
  readonly seconds: number;
}

export interface Budget {
  readonly seconds: number;
  /** A cap on the search's own tables. */
  readonly megabytes?: number;
  /** A known way out, to improve on. It is replayed first, and ignored if it fails. */
  readonly known?: readonly Command[];
}
