import type { Outcome } from '../kit/outcome.ts';
import type { FormulaProblem } from './problems.ts';
import { readFormula } from './read.ts';

export interface Interval {
  readonly from: number;
  readonly to: number;
}

export type TypedEnds = Readonly<Record<keyof Interval, string>>;

export interface IntervalProblem {
  readonly end: keyof Interval;
  readonly cause: FormulaProblem | { readonly code: 'notFinite' | 'backwards' | 'narrow' };
}

const FARTHEST = 1e100;

/** Each end may be a formula without letters, such as `2pi`. */
export function readInterval(typed: TypedEnds): Outcome<Interval, IntervalProblem> {
  const ends = { from: 0, to: 0 };
  for (const end of ['from', 'to'] as const) {
    const read = readFormula(typed[end], 'none');
    if ('problem' in read) return { problem: { end, cause: read.problem } };
    ends[end] = read.value.at(0);
    if (!(Math.abs(ends[end]) <= FARTHEST)) return { problem: { end, cause: { code: 'notFinite' } } };
  }
  const width = ends.to - ends.from;
  if (width <= 0) return { problem: { end: 'to', cause: { code: 'backwards' } } };
  if (width < Math.max(1e-9 * Math.abs(ends.to), 1 / FARTHEST))
    return { problem: { end: 'to', cause: { code: 'narrow' } } };
  return { value: ends };
}
