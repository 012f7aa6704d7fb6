import type { Board } from '../../engine/board.ts';
import type { Detours } from '../../tables/detours.ts';
import type { Appraisal } from './promise.ts';

/** One piece to be pushed to one cell. */
export interface Delivery {
  readonly from: number;
  readonly to: number;
  /** The plain code that it must have there, for which a donut may have to turn it. */
  readonly code: number;
}

/** A way of setting pieces out so that something happens. */
export interface Placement {
  /** In the order in which they are meant to arrive. */
  readonly deliveries: readonly Delivery[];
  /** What sets it off: the last arrival, as a mass or by annihilating, or else a donut on this cell. */
  readonly trigger: 'mass' | 'contact' | number;
  /** A rough count of seconds. */
  readonly cost: number;
  readonly turnings: number;
}

/** What one best-first search tries to bring about. */
export interface Aim extends Omit<Placement, 'trigger'> {
  readonly trigger: Placement['trigger'] | 'exit' | 'nothing';
  /** Cells, with the plain code that each holds once the aim is met. */
  readonly results: readonly (readonly [cell: number, code: number])[];
  readonly outcome: Appraisal;
  readonly rank: number;
}

/** What stays the same throughout one search for an aim. */
export interface Purpose {
  readonly aim: Aim;
  readonly detours: Detours;
  readonly donutCells: readonly number[];
  readonly donutPrice: number;
  /** By delivery, the most that it may cost; none until the first estimate. */
  readonly allowances: number[];
}

export function isMet({ results }: Aim, board: Board): boolean {
  const { plain } = board.floor.traits;
  for (const [cell, code] of results) if (plain[board.codeAt(cell)] !== code) return false;
  return results.length > 0;
}
