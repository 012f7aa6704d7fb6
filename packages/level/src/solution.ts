import { replay, start, type Command, type Game } from '@critical-mass/core';
import type { Level } from './draft.ts';
import { parseMoves } from './moves.ts';

/** The commands of the level's stored solution; none if it has no solution. */
export function solutionOf(level: Level): Command[] {
  const parsed = parseMoves(level.solution);
  return parsed.ok ? parsed.commands : [];
}

export function playSolution(level: Level): Game {
  return replay(start(level).game, solutionOf(level));
}

/** The seconds that the stored solution takes, or null if it does not escape. */
export function parOf(level: Level): number | null {
  const { status, time } = playSolution(level);
  return status === 'escaped' ? time : null;
}
