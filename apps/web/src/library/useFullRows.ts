import { useEffect, useRef, useState } from 'react';

/** Enough to fill a screen. */
const FIRST_ROWS = 15;
const NEAR_PX = 300;

/** The index of the first row that reaches below a height on the screen. */
function rowAt(rows: readonly Element[], y: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rows[middle]?.getBoundingClientRect().bottom ?? y) < y) low = middle + 1;
    else high = middle;
  }
  return low;
}

function idsNear(ids: readonly string[], rows: readonly Element[]): string[] {
  const onScreen = ids.slice(rowAt(rows, -NEAR_PX), rowAt(rows, window.innerHeight + NEAR_PX) + 1);
  // A row that changes its form loses the focus, so those that have it or may get it next must be ready.
  const focused = rows.findIndex((row) => row.contains(document.activeElement));
  return [...onScreen, ...ids.slice(Math.max(0, focused - 1), focused + 2)];
}

/**
 * Which rooms of a long list get their picture and controls: those near the screen or the focus, and those at the
 * ends, where the keyboard comes in. During a drag, none loses them.
 */
export function useFullRows(ids: readonly string[], isDragging: boolean) {
  const list = useRef<HTMLOListElement>(null);
  const [near, setNear] = useState<readonly string[]>([]);
  const ends = [...ids.slice(0, FIRST_ROWS), ...ids.slice(-2)];
  // An IntersectionObserver would measure every row at each key that is typed above the list.
  useEffect(() => {
    const measure = () => {
      const wanted = idsNear(ids, [...(list.current?.children ?? [])]);
      setNear((old) => {
        const next = isDragging ? [...new Set([...old, ...wanted])] : wanted;
        return next.join() === old.join() ? old : next;
      });
    };
    const frame = requestAnimationFrame(measure);
    const listening = new AbortController();
    const { signal } = listening;
    list.current?.closest('.scroller')?.addEventListener('scroll', measure, { signal });
    window.addEventListener('resize', measure, { signal });
    return () => {
      cancelAnimationFrame(frame);
      listening.abort();
    };
  }, [ids, isDragging]);
  return [list, new Set([...ends, ...near])] as const;
}
