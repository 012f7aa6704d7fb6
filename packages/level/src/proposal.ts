import type { Content, Draft } from './draft.ts';
import type { Place } from './problems.ts';

/** A way in which rooms differ from the text that they were made from. A front end puts it into words. */
export type Guess = { readonly place: Place } & (
  | { readonly type: 'filled' | 'cropped'; readonly width: number; readonly height: number }
  | { readonly type: 'aligned' | 'value-left-out' | 'room-left-out' | 'unlisted' | 'unreadable-letters' }
  | { readonly type: 'assumed'; readonly key: string }
  | { readonly type: 'room-cut' | 'rest-missing' | 'maybe-altered' }
  | { readonly type: 'goals-to-floor' | 'outside-to-wall' | 'no-door-yet' | 'notes-left-out' | 'odd-board' }
  | { readonly type: 'too-large-left-out' | 'too-many-left-out'; readonly count: number }
);

/** What the editor can open of a text. With no guesses, it is all that the text says. */
export interface Proposal {
  readonly content: Content<Draft>;
  readonly guesses: readonly Guess[];
}
