import { isConstantNode, isOperatorNode, isParenthesisNode, type MathNode } from 'mathjs';
import { math } from './math.ts';

const { ConstantNode, OperatorNode } = math;

interface Product {
  isNegative: boolean;
  readonly above: MathNode[];
  readonly below: MathNode[];
}

function gather(node: MathNode, into: Product, isAbove: boolean): void {
  const side = isAbove ? into.above : into.below;
  if (isParenthesisNode(node)) gather(node.content, into, isAbove);
  else if (isOperatorNode(node) && ['multiply', 'divide', 'unaryMinus'].includes(node.fn)) {
    if (node.fn === 'unaryMinus') into.isNegative = !into.isNegative;
    node.args.forEach((each, at) => gather(each, into, node.fn === 'divide' && at > 0 ? !isAbove : isAbove));
  } else if (isConstantNode(node)) {
    if (node.value < 0) into.isNegative = !into.isNegative;
    if (Math.abs(node.value) !== 1) side.push(new ConstantNode(Math.abs(node.value)));
  } else side.push(inside(node));
}

const negated = (node: MathNode) => new OperatorNode('-', 'unaryMinus', [node]);

/** Numbers come first, and a minus goes on the first factor. */
function multiplied(factors: readonly MathNode[], isNegative = false): MathNode {
  const [first = new ConstantNode(1), ...rest] = [
    ...factors.filter(isConstantNode),
    ...factors.filter((each) => !isConstantNode(each)),
  ];
  return rest.reduce(
    (left, right) => new OperatorNode('*', 'multiply', [left, right]),
    isNegative ? negated(first) : first,
  );
}

function productOf(node: MathNode): Product {
  const product: Product = { isNegative: false, above: [], below: [] };
  gather(node, product, true);
  return product;
}

function written({ isNegative, above, below }: Product): MathNode {
  const top = multiplied(above, isNegative);
  return below.length > 0 ? new OperatorNode('/', 'divide', [top, multiplied(below)]) : top;
}

/** Neatens the parts of something that is no product. */
function inside(node: MathNode): MathNode {
  if (!isOperatorNode(node) || !['add', 'subtract'].includes(node.fn) || node.args.length !== 2)
    return node.map(neatened);
  const [left, right] = node.args as [MathNode, MathNode];
  const term = productOf(right);
  const args = [neatened(left), written({ ...term, isNegative: false })];
  return (node.fn === 'subtract') === term.isNegative
    ? new OperatorNode('+', 'add', args)
    : new OperatorNode('-', 'subtract', args);
}

/** As a person writes it: each product is one fraction with its sign in front, and no term is added with a minus. */
export const neatened = (node: MathNode): MathNode => written(productOf(node));
