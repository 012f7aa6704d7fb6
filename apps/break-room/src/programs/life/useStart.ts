import { useState } from 'react';
import { useDraft } from '../../desk/useDraft.ts';
import type { Pattern } from './patterns.ts';
import type { Plane } from './plane.ts';
import { readPattern } from './read.ts';
import { writeRle } from './rle.ts';

/** What generation 0 is: a known pattern, or the person's own. */
export type Start = Pattern | Plane;

const UNDO_DEPTH = 200;
/** A larger pattern came from a file, and writing it out at each stroke would be slow. */
const MOST_TILES_KEPT = 100;

interface Starts {
  readonly start: Start;
  /** Without `isNewStep`, the change joins the one before it. */
  readonly change: (start: Start, isNewStep?: boolean) => void;
  /** Returns the start that is back. Null when there is nothing to undo. */
  readonly undo: (() => Start) | null;
}

export function useStart(): Starts {
  const [draft, setDraft] = useDraft('life', '');
  const [{ start, past }, setHistory] = useState((): { start: Start; past: Start[] } => {
    const kept = readPattern(draft);
    return { start: 'value' in kept ? kept.value : 'gun', past: [] };
  });
  const keep = (next: Start) =>
    setDraft(typeof next === 'string' || next.size > MOST_TILES_KEPT ? '' : writeRle(next));
  const previous = past.at(-1);
  return {
    start,
    change(next, isNewStep = true) {
      keep(next);
      setHistory((now) => ({
        start: next,
        past: isNewStep ? [...now.past.slice(-UNDO_DEPTH), now.start] : now.past,
      }));
    },
    undo: previous
      ? () => {
          keep(previous);
          setHistory({ start: previous, past: past.slice(0, -1) });
          return previous;
        }
      : null,
  };
}
