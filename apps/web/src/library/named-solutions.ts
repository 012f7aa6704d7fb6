import { replay, start } from '@critical-mass/core';
import {
  commandsIn,
  escapesOf,
  ideaOf,
  LIMITS,
  makeMoves,
  parOf,
  skippedBy,
  type Draft,
  type Escape,
  type Level,
  type NamedSolution,
} from '@critical-mass/level';
import { plotOf, storyOf } from '@critical-mass/solver/story';

export type Solutions = Pick<Draft, 'solution' | 'otherSolutions'>;

/** Each round of editing and testing leaves one behind. */
const MOST_BROKEN_FORMERS = 3;

function escapeBy(level: Level, moves: string): Escape | null {
  const commands = commandsIn(moves);
  const { status, time } = replay(start(level).game, commands);
  return status === 'escaped' ? { commands, time } : null;
}

/** The intended solution, if it escapes as it is stored. */
export const storedEscape = (level: Level) => escapeBy(level, level.solution);

const plotIn = (level: Level, { commands }: Escape) => plotOf(storyOf(level, commands));
const skipsIn = (level: Level, { commands }: Escape) => skippedBy(level, commands, ideaOf(level)).length;

/** Whether a stored solution tells the same story at least as quickly. */
export function isKept(level: Level, escape: Escape): boolean {
  const plot = plotIn(level, escape);
  return escapesOf(level).some((each) => each.time <= escape.time && plotIn(level, each) === plot);
}

const fitting = (solution: string, otherSolutions: readonly NamedSolution[]): Solutions | null =>
  otherSolutions.length <= LIMITS.otherSolutions ? { solution, otherSolutions } : null;

/** Adds an escape to the other solutions, in place of a slower one with its name and story. Null if the list is full. */
export function withOther(level: Level, escape: Escape, name: string): Solutions | null {
  const isOutdone = (other: NamedSolution) => {
    const old = other.name === name && escapeBy(level, other.moves);
    return old && old.time > escape.time && plotIn(level, old) === plotIn(level, escape);
  };
  const kept = level.otherSolutions.filter((other) => !isOutdone(other));
  return fitting(level.solution, [...kept, { name, moves: makeMoves(escape.commands) }]);
}

/** Makes some moves the intended solution. The former one joins the others, under `formerName`. */
export function withIntended(level: Level, moves: string, formerName: string): Solutions | null {
  const former =
    level.solution && level.solution !== moves ? [{ name: formerName, moves: level.solution }] : [];
  const others = [...level.otherSolutions.filter((other) => other.moves !== moves), ...former];
  const spare = others
    .filter((other) => other.name === formerName && !escapeBy(level, other.moves))
    .slice(0, -MOST_BROKEN_FORMERS);
  return fitting(
    moves,
    others.filter((other) => !spare.includes(other)),
  );
}

/** Stores an escape of the solver's. It is the intended one only in a room that has none, and only if it shows the idea. */
export function withFound(level: Level, escape: Escape, name: string): Solutions | null {
  if (level.solution || skipsIn(level, escape) > 0) return withOther(level, escape, name);
  return { solution: makeMoves(escape.commands), otherSolutions: level.otherSolutions };
}

/** A copy for players, whose par is the best known. */
export function withBest(level: Level, best: Escape): Level {
  if (best.time >= (parOf(level) ?? Infinity)) return level;
  const roomy = { ...level, otherSolutions: level.otherSolutions.slice(0, LIMITS.otherSolutions - 1) };
  return { ...level, ...(withFound(level, best, '') ?? withFound(roomy, best, '')) };
}

/**
 * Where the designer's own escape belongs. `mended` stands for an intended solution that an edit has broken.
 * - `improves`: it is the intended solution over again, and quicker, or the first to escape.
 * - `succeeds`: it shows the idea, and the intended solution is past mending.
 * - `beside`: it tells another story.
 */
export function placeOfRun(
  level: Level,
  run: Escape,
  mended: Escape | null,
): 'improves' | 'succeeds' | 'beside' | 'nowhere' {
  const stored = storedEscape(level);
  const intended = stored ?? mended;
  if (!intended && skipsIn(level, run) === 0) return level.solution ? 'succeeds' : 'improves';
  if (
    intended &&
    plotIn(level, run) === plotIn(level, intended) &&
    skipsIn(level, run) <= skipsIn(level, intended)
  )
    return run.time < (stored?.time ?? Infinity) ? 'improves' : 'nowhere';
  const isPar = run.time < (parOf(level) ?? Infinity);
  return isPar || !isKept(level, run) ? 'beside' : 'nowhere';
}
