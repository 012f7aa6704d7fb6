import type { Level } from './draft.ts';
import type { Problem } from './problems.ts';
import { playSolution } from './solution.ts';

/** Warnings about a valid level: things that its author probably did not mean. */
export function lint(level: Level): Problem[] {
  return failingSolution(level);
}

function failingSolution(level: Level): Problem[] {
  if (level.solution === '') return [];
  const { status, time } = playSolution(level);
  return status === 'escaped'
    ? []
    : [{ code: 'solution-fails', status, time, place: { path: ['solution'] } }];
}
