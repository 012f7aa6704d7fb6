import {
  annihilateEachOther,
  breaks,
  itemAt,
  kindNamed,
  type Cell,
  type Game,
  type Kind,
} from '@critical-mass/core';
import { groundWhere, NEVER, pushesToExit } from './distances.ts';
import { strengthOf } from '../proofs/physics.ts';
import { Floor } from '../engine/floor.ts';

/**
 * The floor cells from which no fissile piece can ever be pushed to where its blast would break a door.
 * Only walls that nothing can remove count as standing.
 */
export function deadCells(game: Game): Cell[] {
  const { world } = game;
  const floor = new Floor(world);
  const kinds = [...world.kinds.values()];
  const explosive = kinds.filter((kind) => kind.criticalMass !== null || kind.chains || kind.id === 'donut');
  const radii = explosive
    .filter((kind) => kind.touch === 'push' && breaks(strengthOf(kind), kindNamed(world, 'door').durability))
    .map(strengthOf);
  const canGo = (wall: Kind) =>
    wall.criticalMass !== null ||
    explosive.some((kind) => breaks(strengthOf(kind), wall.durability)) ||
    kinds.some((kind) => annihilateEachOther(kind, wall));
  const lasting = new Set(kinds.filter((kind) => kind.touch === 'block' && !canGo(kind)));
  const kindAt = (cell: number) => itemAt(game, floor.cellOf(cell))?.kind;
  const ground = groundWhere(floor, (cell) => {
    const kind = kindAt(cell);
    return !floor.isExit[cell] && !(kind && lasting.has(kind));
  });
  const pushes = pushesToExit(floor, ground, Math.max(-1, ...radii));
  return floor.cells
    .filter((cell) => ground[cell] === 1 && kindAt(cell)?.touch !== 'block' && pushes[cell] === NEVER)
    .map((cell) => floor.cellOf(cell));
}
