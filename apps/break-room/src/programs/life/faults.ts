import { excerpt } from '../../kit/outcome.ts';

export const MOST_CELLS = 2_000_000;
export const WIDEST = 100_000_000;

export type PatternProblem =
  | { readonly code: 'noPattern' | 'tooMany' | 'tooWide' }
  | { readonly code: 'rule'; readonly rule: string }
  | {
      readonly code: 'character' | 'notCell';
      readonly character: string;
      readonly line: number;
      readonly column: number;
    }
  | { readonly code: 'cutShort' | 'notPlace'; readonly line: number };

/** Thrown from inside a reader, which yields cells and has no other way out. */
export class Refusal extends Error {
  constructor(readonly problem: PatternProblem) {
    super(problem.code);
  }
}

const CONWAY = /^(b3\/?s(23|32)|s(23|32)\/?b3|(23|32)\/3|life(history)?|conway('?slife)?)?$/i;

export function checkRule(rule = ''): void {
  if (!CONWAY.test(rule.replace(/\s/g, ''))) throw new Refusal({ code: 'rule', rule: excerpt(rule.trim()) });
}
