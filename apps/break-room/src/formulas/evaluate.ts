import type { ConstantNode, FunctionNode, MathNode, OperatorNode, ParenthesisNode, SymbolNode } from 'mathjs';
import { CONSTANTS, FUNCTIONS, power } from './functions.ts';

/** NaN where it has no real value. */
export type Curve = (x: number) => number;

const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['^', power],
]);

/** Builds the function from closures over a fixed list of operations, so no text is ever run as code. */
export function curveOf(
  tree: MathNode,
  variable: string,
  letters: (name: string) => number = () => NaN,
): Curve {
  function build(node: MathNode): Curve {
    if (node.type === 'ParenthesisNode') return build((node as ParenthesisNode).content);
    if (node.type === 'ConstantNode') return constant(Number((node as ConstantNode<string>).value));
    if (node.type === 'SymbolNode') {
      const { name } = node as SymbolNode;
      return name === variable ? (x) => x : constant(CONSTANTS.get(name) ?? letters(name));
    }
    const [first, second] = (node as OperatorNode | FunctionNode).args.map(build);
    if (node.type === 'FunctionNode') {
      const apply = FUNCTIONS.get((node as FunctionNode).fn.name);
      if (apply && first) return (x) => apply(first(x));
    } else {
      const operate = OPERATIONS.get((node as OperatorNode).op);
      if (operate && first) return second ? (x) => operate(first(x), second(x)) : (x) => operate(0, first(x));
    }
    throw new Error(`There is no way to work out ${node.toString()}.`);
  }
  return build(tree);
}

const constant = (value: number) => () => value;
