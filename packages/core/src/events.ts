import type { Game, Placed } from './game.ts';
import type { Cell, Direction } from './grid.ts';
import type { Kind } from './kinds.ts';

export interface Blast extends Placed {
  readonly strength: number;
  /** 0 for a fuse that ran out, and one more for each link of a chain. */
  readonly wave: number;
}

interface Stride {
  readonly from: Cell;
  readonly to: Cell;
  readonly direction: Direction;
}

export type Happening =
  | ({ readonly type: 'walked' } & Stride)
  | ({ readonly type: 'pushed'; readonly item: Placed['item'] } & Stride)
  /** The move landed on something that a blast had put in the way. */
  | { readonly type: 'stalled'; readonly direction: Direction }
  | ({ readonly type: 'collected' | 'consumed' | 'dropped' | 'lit' } & Placed)
  | ({ readonly type: 'exploded' } & Blast)
  | ({ readonly type: 'destroyed'; readonly by: Blast } & Placed)
  | ({ readonly type: 'turned'; readonly into: Kind; readonly by: Blast } & Placed)
  | { readonly type: 'annihilated'; readonly pair: readonly [Placed, Placed] }
  | { readonly type: 'killed'; readonly by: Blast }
  | { readonly type: 'escaped' | 'timeout' };

/** Something that happened, and the second on the clock at which it did. */
export type GameEvent = Happening & { readonly time: number };

export type Refusal =
  | { readonly reason: 'game-over' | 'no-donuts' | 'cell-taken' }
  | { readonly reason: 'blocked'; readonly kind: Kind }
  /** A push with no room behind: `behind` is null at the edge of the grid. */
  | { readonly reason: 'jammed'; readonly kind: Kind; readonly behind: Kind | null };

export interface Outcome {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

export type StepResult =
  ({ readonly ok: true } & Outcome) | { readonly ok: false; readonly refusal: Refusal };
