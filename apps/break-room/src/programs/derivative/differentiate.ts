import type { MathNode, ParenthesisNode, SimplifyRule } from 'mathjs';
import { curveOf } from '../../formulas/evaluate.ts';
import type { Formula } from '../../formulas/read.ts';
import type { Outcome } from '../../kit/outcome.ts';
import { math } from './math.ts';
import { neatened } from './neaten.ts';
import { obstacleIn, type Obstacle } from './obstacles.ts';

/** Tidying a larger tree than this takes many seconds. */
const MOST_NODES_TIDIED = 250;

/** Without (aᵇ)ᶜ → aᵇᶜ, which takes √(x²) for x. */
const SOUND_RULES = math.simplify.rules.filter(
  (rule: SimplifyRule) =>
    !(typeof rule === 'object' && 's' in rule && rule.s.replace(/\s/g, '').startsWith('(n^n1)^n2')),
);

const LIGHT_RULES = SOUND_RULES.filter((rule) => typeof rule === 'function');

const PROBES = [-7.3, -2.1, -1.3, -0.6, -0.17, 0.23, 0.71, 1.4, 2.6, 8.9];

/** Whether the tidy form has the plain one's value, wherever that has one. */
function agrees(tidy: MathNode, plain: MathNode, variable: string): boolean {
  const letter = (name: string) => 1 + (name.charCodeAt(0) % 13) / 7;
  const [f, g] = [curveOf(plain, variable, letter), curveOf(tidy, variable, letter)];
  return PROBES.every((x) => !Number.isFinite(f(x)) || Math.abs(f(x) - g(x)) <= 1e-8 * Math.abs(f(x)));
}

const sizeOf = (tree: MathNode) => tree.filter(() => true).length;

/** The shortest form that still agrees. The thorough rules do not always give it: they take fractions apart. */
function tidied(plain: MathNode, variable: string): MathNode {
  const forms = (sizeOf(plain) > MOST_NODES_TIDIED ? [LIGHT_RULES] : [SOUND_RULES, LIGHT_RULES]).flatMap(
    (rules) => {
      try {
        return [math.simplify(plain, rules)];
      } catch {
        // Folding constants can divide by zero, or leave the real numbers.
        return [];
      }
    },
  );
  return (
    forms.filter((form) => agrees(form, plain, variable)).sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? plain
  );
}

/** Brackets as typed would be printed on top of those that the layout needs. */
const bare = (tree: MathNode): MathNode =>
  tree.type === 'ParenthesisNode' ? bare((tree as ParenthesisNode).content) : tree.map(bare);

export function differentiate({ tree, variable }: Formula): Outcome<MathNode, Obstacle> {
  const obstacle = obstacleIn(tree, variable);
  if (obstacle) return { problem: obstacle };
  const plain = math.derivative(bare(math.parse(tree.toString())), variable, { simplify: false });
  return { value: neatened(tidied(plain, variable)) };
}
