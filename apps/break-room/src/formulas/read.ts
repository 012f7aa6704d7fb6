import type { FactoryFunctionMap, MathNode } from 'mathjs';
import { create, parseDependencies } from 'mathjs/number';
import type { Outcome } from '../kit/outcome.ts';
import { curveOf, type Curve } from './evaluate.ts';
import { CONSTANTS } from './functions.ts';
import { LONGEST_FORMULA, Misspelt, type FormulaProblem } from './problems.ts';
import { respell } from './respell.ts';
import { tokensOf } from './tokens.ts';

const math = create(parseDependencies as FactoryFunctionMap);

export interface Formula {
  readonly tree: MathNode;
  readonly variable: string;
  readonly at: Curve;
}

/** `y =` or `f(t) =`. It names the variable, and is otherwise passed over. */
const HEAD =
  /^[\s$]*(?![xX]\s*=)[a-zA-Z]'?\s*(?:(?:\\left)?\(\s*(?<variable>[a-df-zA-Z])\s*(?:\\right)?\))?\s*=/;

const D = String.raw`(?:d|\\mathrm\{d\})`;
/** `d/dx`, plain or in LaTeX, which only says what the derivative does anyway. */
const OPERATOR = new RegExp(
  String.raw`^[\s$]*(?:d\s*/\s*d(?<plain>[a-z])|\\d?frac\{${D}\}\{${D}\s*(?<variable>[a-z])\})`,
);
/** The same anywhere else, or of a higher order. It must not pass for a fraction of constants. */
const STRAY_OPERATOR = new RegExp(String.raw`${D}(?:\^\{?\d\}?)?\s*[a-z]?\s*(?:/|\}\{)\s*${D}\s*[a-z]`);

/** Which letters may stand in a formula: none, its variable, or any, the others being constants. */
type Letters = 'none' | 'variable' | 'any';

/** The one reader of formulas, in plain or LaTeX spelling. */
export function readFormula(text: string, allowed: Letters = 'variable'): Outcome<Formula, FormulaProblem> {
  if (text.length > LONGEST_FORMULA) return { problem: { code: 'longFormula' } };
  try {
    const head = HEAD.exec(text) ?? (allowed === 'any' ? OPERATOR.exec(text) : null);
    const body = text.slice(head?.[0].length).padStart(text.length);
    const operator = STRAY_OPERATOR.exec(body);
    if (operator) throw new Misspelt('unexpected', { source: operator[0], at: operator.index });
    const tokens = tokensOf(body);
    if (tokens.length === 0) return { problem: { code: 'noFormula' } };
    const letters = tokens.filter((token) => token.kind === 'letter' && !CONSTANTS.has(token.text));
    const has = (name: string) => letters.some((letter) => letter.text === name);
    const variable =
      (head?.groups?.variable ?? head?.groups?.plain)?.replace('X', 'x') ??
      (has('t') && !has('x') ? 't' : 'x');
    const stray = letters.find(
      (letter) => allowed === 'none' || (allowed === 'variable' && letter.text !== variable),
    );
    if (stray) throw new Misspelt('unknownLetter', stray);
    const tree = math.parse(respell(tokens, text.length));
    return { value: { tree, variable, at: curveOf(tree, variable) } };
  } catch (error) {
    if (error instanceof Misspelt) return { problem: error.problem };
    throw error;
  }
}
