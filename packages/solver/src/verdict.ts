import type { Cell, Command } from '@critical-mass/core';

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
  /** The pieces that can still be used make fewer blasts than the walls and the door need. */
  | { readonly code: 'too-few-pieces' }
  /** The moves that led to the position already did something that is ruled out. */
  | { readonly code: 'ruled-out' }
  /** Any escape would end after the time limit. */
  | { readonly code: 'too-slow'; readonly atLeast: number }
  | { readonly code: 'exhausted'; readonly positions: number };

export type Verdict =
  Solved | { readonly verdict: 'unsolvable'; readonly reason: Reason } | { readonly verdict: 'unknown' };

/** The first step of a guide that cannot be carried out, and the cell that it is about. */
export interface Break {
  readonly step: number;
  readonly cell: Cell;
}

export interface Progress {
  readonly best: Solved | null;
  /** Present once the question's guide has been tried, and could not be mended into an escape. */
  readonly guideBreaks?: Break;
  readonly positions: number;
  readonly seconds: number;
}
