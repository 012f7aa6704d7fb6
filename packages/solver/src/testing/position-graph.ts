import { Bound } from '../proofs/bound.ts';
import { hasTooFewPieces } from '../proofs/material.ts';
import { Board } from '../engine/board.ts';
import { BucketQueue } from '../search/exact/bucket-queue.ts';
import { COMMANDS, DROP, PackedRules } from '../engine/rules.ts';
import { Floor } from '../engine/floor.ts';
import { Positions } from '../search/exact/positions.ts';

/**
 * The positions nearest to a game, each with its bound and the quickest escape among those positions.
 * That escape is a real one, so a bound above it is wrong even when the graph is cut short.
 */
export function positionGraph(game, mostPositions) {
  const board = Board.of(new Floor(game.world), game);
  const bound = new Bound(board);
  const positions = new Positions(board, () => bound.survey());
  const rules = new PackedRules(board);
  Array.from(bound.sharpen());
  const nodes = new Map();
  const nodeHere = (parent, command) => {
    const survey = positions.survey();
    const position = positions.isReachedWithin(0) ? positions.find() : positions.reach(0, parent, command);
    if (!nodes.has(position)) {
      const least = hasTooFewPieces(board, bound.physics) ? Infinity : bound.secondsLeft(survey);
      nodes.set(position, { position, bound: least, left: Infinity, sources: [] });
    }
    return nodes.get(position);
  };

  const queue = new BucketQueue();
  const improve = (node, left) => {
    if (left >= node.left) return;
    node.left = left;
    queue.add(node.position, left);
  };
  nodeHere(0, 0);
  for (const node of nodes.values()) {
    if (nodes.size > mostPositions) break;
    positions.load(node.position);
    for (let command = 0; command < COMMANDS.length; command++) {
      if (command !== DROP && bound.takesBackDrop(command)) continue;
      const result = rules.play(command);
      if (result === 'escaped') improve(node, board.clock);
      if (result === 'playing') nodeHere(node.position, command).sources.push([node, board.clock]);
      positions.restore(node.position);
    }
  }
  for (let position; (position = queue.take());) {
    const { left, sources } = nodes.get(position);
    for (const [source, seconds] of sources) improve(source, left + seconds);
  }
  return { nodes: [...nodes.values()], movesTo: ({ position }) => positions.commandsTo(position, -1) };
}
