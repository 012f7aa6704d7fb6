import type { MathNode, OperatorNode } from 'mathjs';
import { curveOf } from '../../formulas/evaluate.ts';
import { CONSTANTS, FUNCTIONS } from '../../formulas/functions.ts';

/** The time that mathjs takes to write LaTeX doubles with each function inside another. */
export const DEEPEST_CALL = 12;

export type Obstacle =
  { readonly code: 'stepped' | 'noValue'; readonly text: string } | { readonly code: 'tooDeep' };

const STEPPED = new Set(['floor', 'ceil', 'round', 'sign']);

const nameOf = (node: MathNode) => ('name' in node ? String(node.name) : '');

const isFixed = (tree: MathNode) =>
  tree.filter(
    (node) => node.type === 'SymbolNode' && !FUNCTIONS.has(nameOf(node)) && !CONSTANTS.has(nameOf(node)),
  ).length === 0;

/** Such as x/0, √−1 or 9^9^9. mathjs would print nonsense for the first two, and work out the third digit by digit. */
function hasNoValue(node: MathNode, variable: string): boolean {
  if (node.type !== 'OperatorNode' && node.type !== 'FunctionNode') return false;
  const valueOf = (part: MathNode | undefined) =>
    part && isFixed(part) ? curveOf(part, variable)(0) : undefined;
  const { op, args } = node as OperatorNode;
  const [whole, left, right] = [node, ...args].map(valueOf);
  const hasUnderflowed = op === '^' && whole === 0 && left !== 0;
  return (op === '/' && right === 0) || !Number.isFinite(whole ?? 0) || hasUnderflowed;
}

function depthOf(node: MathNode): number {
  let deepest = 0;
  node.forEach((child) => {
    deepest = Math.max(deepest, depthOf(child));
  });
  return deepest + (node.type === 'FunctionNode' ? 1 : 0);
}

/** Why a formula that reads well still gets no derivative. */
export function obstacleIn(tree: MathNode, variable: string): Obstacle | null {
  if (depthOf(tree) > DEEPEST_CALL) return { code: 'tooDeep' };
  const [step] = tree.filter((node) => STEPPED.has(nameOf(node)));
  if (step) return { code: 'stepped', text: nameOf(step) };
  const part = tree.filter((node) => hasNoValue(node, variable)).at(-1);
  return part ? { code: 'noValue', text: part.toString({ parenthesis: 'auto' }) } : null;
}
