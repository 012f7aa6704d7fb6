import * as mathjs from 'mathjs';
import type { MathNode, SimplifyRule } from 'mathjs';
import { curveOf } from '../../formulas/evaluate.ts';
import type { Formula } from '../../formulas/read.ts';
import type { Outcome } from '../../kit/outcome.ts';

// The full build, because the one for plain numbers prints a third as 0.3333333333333333.
const math = mathjs.create({
  ...mathjs.derivativeDependencies,
  ...mathjs.addDependencies,
  ...mathjs.subtractDependencies,
  ...mathjs.multiplyDependencies,
  ...mathjs.divideDependencies,
  ...mathjs.powDependencies,
  ...mathjs.unaryMinusDependencies,
  ...mathjs.fractionDependencies,
});

export interface StepProblem {
  readonly code: 'stepped';
  readonly name: string;
}

const STEPPED = new Set(['floor', 'ceil', 'round', 'sign']);

/** Tidying a larger tree than this takes many seconds. */
const MOST_NODES_TIDIED = 250;

/** Without (aᵇ)ᶜ → aᵇᶜ, which takes √(x²) for x. */
const SOUND_RULES = math.simplify.rules.filter(
  (rule: SimplifyRule) =>
    !(typeof rule === 'object' && 's' in rule && rule.s.replace(/\s/g, '').startsWith('(n^n1)^n2')),
);

const PROBES = [-7.3, -2.1, -1.3, -0.6, -0.17, 0.23, 0.71, 1.4, 2.6, 8.9];

/** Whether the tidy form has the plain one's value, wherever that has one. */
function agrees(tidy: MathNode, plain: MathNode, variable: string): boolean {
  const letter = (name: string) => 1 + (name.charCodeAt(0) % 13) / 7;
  const [f, g] = [curveOf(plain, variable, letter), curveOf(tidy, variable, letter)];
  return PROBES.every(
    (x) => !Number.isFinite(f(x)) || Math.abs(f(x) - g(x)) <= 1e-8 * Math.max(Math.abs(f(x)), 1),
  );
}

function tidied(plain: MathNode, variable: string): MathNode {
  const ways = [() => math.simplify(plain, SOUND_RULES), () => math.simplifyCore(plain)];
  for (const way of ways.slice(plain.filter(() => true).length > MOST_NODES_TIDIED ? 1 : 0)) {
    try {
      const tidy = way();
      if (agrees(tidy, plain, variable)) return tidy;
    } catch {
      // Folding constants can divide by zero, or leave the real numbers. The next way is more careful.
    }
  }
  return plain;
}

/** Brackets as typed would be printed on top of those that the layout needs. */
const bare = (tree: MathNode): MathNode =>
  tree.type === 'ParenthesisNode' ? bare((tree as mathjs.ParenthesisNode).content) : tree.map(bare);

export function differentiate({ tree, variable }: Formula): Outcome<MathNode, StepProblem> {
  const [step] = tree.filter((node) => 'name' in node && STEPPED.has(String(node.name)));
  if (step && 'name' in step) return { problem: { code: 'stepped', name: String(step.name) } };
  const plain = math.derivative(bare(math.parse(tree.toString())), variable, { simplify: false });
  return { value: tidied(plain, variable) };
}
