import { glyphAt, type Setup } from '@critical-mass/core';
import type { Escape } from '@critical-mass/level';
import { SUGGESTIONS } from '../tuning.ts';
import type { Change } from '../variants.ts';

export type Effect =
  /** The short cut is closed: by proof, or as far as a search could tell. */
  | { readonly type: 'cure'; readonly isProved: boolean }
  | { readonly type: 'harder'; readonly difficulty: number }
  | { readonly type: 'escapable' };

export interface Suggestion extends Change {
  readonly effect: Effect;
  /** A way out of the changed room. For a cure it is the intended solution, with any walk that it now needs. */
  readonly escape: Escape;
}

/** Called with the whole list whenever that changes. */
export type ReportSuggestions = (suggestions: readonly Suggestion[]) => void;

/** Whether a list has no more use for a change: it is full, or has that cell, or enough of the same sort. */
export function isCrowdedOut({ rows }: Setup, list: readonly Change[], { cell, glyph }: Change): boolean {
  const alike = list.filter(
    (each) => each.glyph === glyph && glyphAt(rows, each.cell) === glyphAt(rows, cell),
  );
  return (
    list.length >= SUGGESTIONS.most ||
    alike.length >= SUGGESTIONS.mostAlike ||
    list.some((each) => each.cell.x === cell.x && each.cell.y === cell.y)
  );
}
