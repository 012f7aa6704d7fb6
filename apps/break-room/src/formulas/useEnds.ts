import { useMemo } from 'react';
import { useDraft } from '../desk/useDraft.ts';
import type { TypedEnds } from './interval.ts';

/** The ends of an interval as typed, kept as long as the formula is. */
export function useEnds(name: string, start: string, end: string): [TypedEnds, (ends: TypedEnds) => void] {
  const [from, setFrom] = useDraft(`${name}-from`, start);
  const [to, setTo] = useDraft(`${name}-to`, end);
  function setEnds(ends: TypedEnds) {
    setFrom(ends.from);
    setTo(ends.to);
  }
  return [useMemo(() => ({ from, to }), [from, to]), setEnds];
}
