import {
  commandsIn,
  escapesOf,
  ideaOf,
  LIMITS,
  makeMoves,
  parOf,
  playSolution,
  skippedBy,
  solutionOf,
  type Draft,
  type Escape,
  type Level,
} from '@critical-mass/level';
import { plotOf, storyOf } from '@critical-mass/solver/story';
import { replay, start } from '@critical-mass/core';

export type Solutions = Pick<Draft, 'solution' | 'otherSolutions'>;

/** The intended solution, if it escapes as it is stored. */
export function storedEscape(level: Level): Escape | null {
  const { status, time } = playSolution(level);
  return status === 'escaped' ? { commands: solutionOf(level), time } : null;
}

const plotIn = (level: Level, { commands }: Pick<Escape, 'commands'>) => plotOf(storyOf(level, commands));
const skipsIn = (level: Level, { commands }: Escape) => skippedBy(level, commands, ideaOf(level)).length;

/** Whether an escape is the intended solution over again, and no short cut. If there is none, it must show the idea. */
export function isAsIntended(level: Level, escape: Escape, intended: Escape | null): boolean {
  if (!intended) return skipsIn(level, escape) === 0;
  return (
    plotIn(level, escape) === plotIn(level, intended) && skipsIn(level, escape) <= skipsIn(level, intended)
  );
}

/** Whether a stored solution tells the same story at least as quickly. */
export function isKept(level: Level, escape: Escape): boolean {
  const plot = plotIn(level, escape);
  return escapesOf(level).some((each) => each.time <= escape.time && plotIn(level, each) === plot);
}

/** Adds an escape to the other solutions, or improves the one with its story. Null if the list is full. */
export function withOther(level: Level, escape: Escape, name: string): Solutions | null {
  const { solution, otherSolutions } = level;
  const [plot, moves] = [plotIn(level, escape), makeMoves(escape.commands)];
  const twin = otherSolutions.find((other) => {
    const commands = commandsIn(other.moves);
    const { status, time } = replay(start(level).game, commands);
    return status === 'escaped' && time > escape.time && plotIn(level, { commands }) === plot;
  });
  if (twin)
    return {
      solution,
      otherSolutions: otherSolutions.map((each) => (each === twin ? { ...twin, moves } : each)),
    };
  return otherSolutions.length < LIMITS.otherSolutions
    ? { solution, otherSolutions: [...otherSolutions, { name, moves }] }
    : null;
}

/**
 * Stores an escape if it is an improvement: as the intended solution if it is that, and else beside it.
 * `mended` stands for an intended solution that an edit has broken. Null if there is nothing to store.
 */
export function withEscape(
  level: Level,
  escape: Escape,
  name: string,
  mended: Escape | null = null,
): Solutions | null {
  const stored = storedEscape(level);
  if (isAsIntended(level, escape, stored ?? mended)) {
    const isBetter = escape.time < (stored?.time ?? Infinity);
    return isBetter ? { solution: makeMoves(escape.commands), otherSolutions: level.otherSolutions } : null;
  }
  return escape.time < Math.min(parOf(level) ?? Infinity, mended?.time ?? Infinity)
    ? withOther(level, escape, name)
    : null;
}

/** Makes an escape the intended solution. The former one joins the others, under `formerName`. */
export function withIntended(level: Level, moves: string, formerName: string): Solutions | null {
  const others = level.otherSolutions.filter((other) => other.moves !== moves);
  const otherSolutions = level.solution ? [...others, { name: formerName, moves: level.solution }] : others;
  return otherSolutions.length <= LIMITS.otherSolutions ? { solution: moves, otherSolutions } : null;
}

/** A copy for players, whose par is the best known. */
export function withBest(level: Level, best: Escape): Level {
  if (best.time >= (parOf(level) ?? Infinity)) return level;
  const roomy = { ...level, otherSolutions: level.otherSolutions.slice(0, LIMITS.otherSolutions - 1) };
  return { ...level, ...(withEscape(level, best, '') ?? withEscape(roomy, best, '')) };
}
