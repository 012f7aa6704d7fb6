import type { Floor } from '../../engine/floor.ts';
import { NEVER } from '../../tables/distances.ts';
import type { PushCosts } from '../../tables/pushes.ts';
import type { TolledWalks } from '../../tables/walks.ts';

/** How many pushes ahead a piece may be when a donut dropped now goes off. */
const PUSHES_AHEAD = 4;

const [USED, PASSED, AHEAD] = [1, 2, 4];

/** The cells that the heuristic's plan uses. Moves that clear them are tried first. */
export class RelaxedPlan {
  private readonly marks: Uint8Array;

  constructor(private readonly floor: Floor) {
    this.marks = new Uint8Array(floor.size);
  }

  clear(): void {
    this.marks.fill(0);
  }

  uses(cell: number): boolean {
    return this.marks[cell] !== 0;
  }

  /** Whether a piece is pushed through a cell next to this one. */
  passes(cell: number): boolean {
    return this.isBeside(cell, PASSED);
  }

  /** Whether a donut on this cell could turn a piece within its next few pushes. */
  turnsInPassing(cell: number): boolean {
    return this.isBeside(cell, AHEAD);
  }

  addWalk({ previous, costs }: TolledWalks, end: number): void {
    if (costs[end] === NEVER) return;
    for (let cell = end; cell !== 0; cell = previous[cell] ?? 0) this.mark(cell, USED);
  }

  /** `turned` is the table to go on with, for a piece that must be turned first. */
  addPushes(table: PushCosts, first: number, turned?: PushCosts): void {
    const { offsets } = this.floor;
    let [stance, pushes] = [first, 0];
    for (const { next } of turned ? [table, turned] : [table]) {
      for (;;) {
        const [cell, offset] = [stance >> 2, offsets[stance & 3] ?? 0];
        this.mark(cell, turned && pushes <= PUSHES_AHEAD ? PASSED | AHEAD : PASSED);
        this.mark(cell - offset, USED);
        const following = next[stance] ?? -1;
        if (following < 0) break;
        if (following >> 2 === cell) this.mark(cell - offset - (offsets[following & 3] ?? 0), USED);
        else pushes++;
        stance = following;
      }
    }
  }

  private mark(cell: number, bits: number): void {
    this.marks[cell] = (this.marks[cell] ?? 0) | bits;
  }

  private isBeside(cell: number, bit: number): boolean {
    const { marks } = this;
    const { stride } = this.floor;
    return (
      (((marks[cell - 1] ?? 0) |
        (marks[cell + 1] ?? 0) |
        (marks[cell - stride] ?? 0) |
        (marks[cell + stride] ?? 0)) &
        bit) !==
      0
    );
  }
}
