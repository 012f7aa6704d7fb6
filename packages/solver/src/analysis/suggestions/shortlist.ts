import type { Setup } from '@critical-mass/core';
import type { Escape } from '@critical-mass/level';
import { scoreOf } from '../difficulty.ts';
import type { Change } from '../variants.ts';

export interface Screened {
  readonly change: Change;
  readonly variant: Setup;
  readonly escape: Escape;
  readonly discoveries: number;
  readonly isPolished: boolean;
}

/**
 * The changes that wait to be rated. Each promises a score by the story of its escape. Adding one kind of piece tends to
 * miss that in the same way wherever it is put, as a spare donut does, so the next of its kind is believed that much less.
 */
export class Shortlist {
  private waiting: Screened[] = [];
  private readonly shortfalls = new Map<string, { readonly sum: number; readonly count: number }>();

  /** `traps` are those of the room as it is. */
  constructor(private readonly traps: number) {}

  get size(): number {
    return this.waiting.length;
  }

  add(screened: Screened): void {
    this.waiting.push(screened);
  }

  takeBest(isWanted: (change: Change) => boolean): Screened | undefined {
    this.waiting = this.waiting
      .filter(({ change }) => isWanted(change))
      .sort((a, b) => this.expectedScore(a) - this.expectedScore(b));
    return this.waiting.pop();
  }

  learn({ change, discoveries }: Screened, score: number): void {
    const { sum = 0, count = 0 } = this.shortfalls.get(change.glyph) ?? {};
    this.shortfalls.set(change.glyph, {
      sum: sum + scoreOf(discoveries, this.traps) - score,
      count: count + 1,
    });
  }

  private expectedScore({ change, discoveries }: Screened): number {
    const { sum = 0, count = 0 } = this.shortfalls.get(change.glyph) ?? {};
    // One rating says little, so the mean also counts one that kept its promise.
    return scoreOf(discoveries, this.traps) - sum / (count + 1);
  }
}
