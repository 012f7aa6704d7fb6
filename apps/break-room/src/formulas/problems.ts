export const LONGEST_FORMULA = 500;

export type Mistake =
  | 'unexpected'
  | 'unknownName'
  | 'unknownLetter'
  | 'unclosed'
  | 'missingValue'
  | 'missingSign'
  | 'unclearComma'
  | 'hugeNumber';

export type FormulaProblem =
  | { readonly code: 'noFormula' | 'longFormula' }
  /** `column` counts from 1. */
  | { readonly code: Mistake; readonly text: string; readonly column: number };

/** Leaves the reader from any depth. `readFormula` turns it into an outcome. */
export class Misspelt extends Error {
  readonly problem: FormulaProblem;

  constructor(code: Mistake, { source, at }: { readonly source: string; readonly at: number }) {
    super(code);
    this.problem = { code, text: source, column: at + 1 };
  }
}
