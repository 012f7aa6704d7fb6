import { readSource, type Source, type SourceProblem } from '../../desk/source.ts';
import { formulaLines, type Line, type LinesProblem } from '../../formulas/lines.ts';
import type { FormulaProblem } from '../../formulas/problems.ts';
import { readFormula } from '../../formulas/read.ts';
import type { Outcome } from '../../kit/outcome.ts';
import type { Report } from '../../kit/useJob.ts';
import { differentiate } from './differentiate.ts';
import type { Obstacle } from './obstacles.ts';
import { printed, type Printed } from './print.ts';

export interface Derived {
  readonly variable: string;
  readonly formula: Printed;
  readonly derivative: Printed;
}

/** A mistake on one line leaves the other lines their answers. */
export type Answer = { readonly line: number } & Outcome<Derived, FormulaProblem | Obstacle>;

export type Answers = Outcome<Answer[], SourceProblem | LinesProblem>;

function answerTo({ number: line, text }: Line): Answer {
  const read = readFormula(text, 'any');
  if ('problem' in read) return { line, ...read };
  const found = differentiate(read.value);
  if ('problem' in found) return { line, ...found };
  return {
    line,
    value: {
      variable: read.value.variable,
      formula: printed(read.value.tree),
      derivative: printed(found.value),
    },
  };
}

export async function answersTo(source: Source, report: Report): Promise<Answers> {
  const read = await readSource(source);
  const lines = 'problem' in read ? read : formulaLines(read.value);
  if ('problem' in lines) return lines;
  return {
    value: lines.value.map((line, index) => {
      report(index / lines.value.length);
      return answerTo(line);
    }),
  };
}
