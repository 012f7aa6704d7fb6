import type { Command } from '@critical-mass/core';
import { parseMoves, type Problem } from '@critical-mass/level';

export interface Replay {
  /** All of the moves, or those that come before the problem. */
  readonly commands: readonly Command[];
  readonly problem: Problem | null;
}

export function readReplay(moves: string): Replay {
  const parsed = parseMoves(moves);
  if (parsed.ok) return { commands: parsed.commands, problem: null };
  const { problem } = parsed;
  const before = moves.slice(0, (problem.place.position ?? 1) - 1);
  return { commands: readReplay(before).commands, problem };
}
