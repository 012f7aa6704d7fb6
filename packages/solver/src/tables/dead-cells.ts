import { breaks, itemAt, kindNamed, type Cell, type Game } from '@critical-mass/core';
import { groundWhere, NEVER, pushesToExit } from './distances.ts';
import { strengthOf } from '../proofs/physics.ts';
import { Floor } from '../engine/floor.ts';

/**
 * The floor cells from which no fissile piece can be pushed to where its blast would break a door.
 * Walls count as standing, breakable or not, and everything else as out of the way.
 */
export function deadCells(game: Game): Cell[] {
  const { world } = game;
  const floor = new Floor(world);
  const { durability } = kindNamed(world, 'door');
  const strengths = [...world.kinds.values()]
    .filter((kind) => kind.touch === 'push' && (kind.criticalMass !== null || kind.chains))
    .map(strengthOf)
    .filter((strength) => breaks(strength, durability));
  const ground = groundWhere(floor, (cell) => itemAt(game, floor.cellOf(cell))?.kind.touch !== 'block');
  const pushes = pushesToExit(floor, ground, Math.max(-1, ...strengths));
  return floor.cells
    .filter((cell) => ground[cell] === 1 && pushes[cell] === NEVER)
    .map((cell) => floor.cellOf(cell));
}
