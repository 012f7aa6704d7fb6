import type { Cell } from '@critical-mass/core';
import type { Carry } from './follow-idea.ts';
import type { Rect } from './geometry.ts';
import type { Note } from './sheet.ts';

/** A rectangle inside the border. */
export interface Selection extends Rect {
  /** Once it has been moved or pasted: the room without it, so that moving on uncovers what it hid. */
  readonly beneath?: readonly string[];
  /** And what it holds, including any part that Homer stands in the way of. */
  readonly clip?: readonly string[];
  /** Once it has been turned: where its corner would be if no wall had pushed it in. */
  readonly freeCorner?: Cell;
}

/** What an edit makes of the room. */
export interface Effect {
  readonly rows: readonly string[];
  readonly note?: Note;
  readonly selection?: Selection | null;
  /** Where a dragged piece would land. */
  readonly target?: Cell;
  /** Where it takes pieces, if it moves any. */
  readonly carry?: Carry;
}
