import type { Reason } from '../verdict.ts';
import type { Bound } from './bound.ts';
import { NEVER } from '../tables/distances.ts';
import type { Survey } from './survey.ts';

/** Names the argument by which the bound found a position to be lost. */
export function whyNever(bound: Bound, survey: Survey): Reason {
  const { board, physics, masses } = bound;
  if (survey.isOpen || bound.stepsToExit[board.homer] === NEVER) return { code: 'walled-in' };
  if (physics.breakers.length === 0) return { code: 'no-breaker' };

  const kinds = physics.breakers.map(({ id }) => id);
  const pieces = board.floor.cells.filter((cell) => board.kindAt(cell)?.criticalMass);
  const wallsMayFall = pieces.length >= masses.piecesForTwo || pieces.some((cell) => board.dueAt(cell) > 0);
  const { toDoor } = wallsMayFall ? masses.withoutWalls : masses.withWalls;
  return pieces.every((cell) => toDoor[cell] === NEVER)
    ? { code: 'out-of-reach', kinds, radius: physics.radius }
    : { code: 'no-critical-mass', kinds };
}
