import { replay, start, type Command, type Game } from '@critical-mass/core';
import type { Level } from './draft.ts';
import { parseMoves } from './moves.ts';

/** The commands of a move string; none if it cannot be read. */
export function commandsIn(moves: string): Command[] {
  const parsed = parseMoves(moves);
  return parsed.ok ? parsed.commands : [];
}

/** The commands of the level's intended solution; none if it has no solution. */
export const solutionOf = (level: Level): Command[] => commandsIn(level.solution);

export function playSolution(level: Level): Game {
  return replay(start(level).game, solutionOf(level));
}

export interface Escape {
  readonly commands: readonly Command[];
  readonly time: number;
}

/** Those of the level's stored solutions that escape, the intended one first. */
export function escapesOf(level: Level): Escape[] {
  const { game } = start(level);
  return [level.solution, ...level.otherSolutions.map(({ moves }) => moves)].flatMap((moves) => {
    const commands = commandsIn(moves);
    const { status, time } = replay(game, commands);
    return status === 'escaped' ? { commands, time } : [];
  });
}

/** The seconds that the quickest stored solution takes, or null if none escapes. */
export function parOf(level: Level): number | null {
  const times = escapesOf(level).map(({ time }) => time);
  return times.length > 0 ? Math.min(...times) : null;
}
