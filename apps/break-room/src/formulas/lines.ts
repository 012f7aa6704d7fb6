import { linesIn } from '../desk/lines.ts';
import type { Outcome } from '../kit/outcome.ts';

export const MOST_LINES = 20;

export interface Line {
  readonly number: number;
  readonly text: string;
}

export interface LinesProblem {
  readonly code: 'noFormula' | 'manyFormulas';
}

/** The lines that hold a formula. One that starts with # or % is a remark. */
export function formulaLines(text: string): Outcome<Line[], LinesProblem> {
  const lines: Line[] = [];
  for (const [number, line] of linesIn(text)) {
    if (/^\s*([#%]|$)/.test(line)) continue;
    if (lines.push({ number, text: line.trimEnd() }) > MOST_LINES)
      return { problem: { code: 'manyFormulas' } };
  }
  return lines.length > 0 ? { value: lines } : { problem: { code: 'noFormula' } };
}
