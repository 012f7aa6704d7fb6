import { step, type Cell, type Command, type Game } from '@critical-mass/core';
import { isEvent, type EventPattern } from '@critical-mass/level';
import type { Solved } from './verdict.ts';

/** A move that changes the room: a push, a drink, a pick-up or a drop. */
export interface Deed {
  /** Where Homer stands for it. */
  readonly from: Cell;
  readonly command: Command;
  /** The id of the kind that he meets; null for a drop. */
  readonly kind: string | null;
  /** Its place among the commands that the guide was made from, counted from 1. */
  readonly step: number;
}

/** A solution without its footsteps, so that it still says something after an edit or a wrong turn. */
export interface Guide {
  readonly deeds: readonly Deed[];
  /** The cells at which pieces exploded. */
  readonly blasts: readonly Cell[];
  /** The step onto the exit, or else the last step. */
  readonly end: { readonly step: number; readonly cell: Cell };
}

export interface Budget {
  readonly seconds: number;
  /** A cap on the search's own tables. */
  readonly megabytes?: number;
  /** A known way out, to improve on. It is replayed first, and ignored if it fails. */
  readonly known?: readonly Command[];
}

/** What is asked about a position. */
export interface Question extends Budget {
  /** Only escapes in which none of these happens, from the position on, count. */
  readonly without?: readonly EventPattern[];
  /** A solution of this room or one like it, which may have begun before the position. */
  readonly guide?: Guide;
  /** For one of two searches that run side by side. With no role, a search does both jobs in turn. */
  readonly role?: 'escapes' | 'proofs';
  /** The best escape that the other search has found so far. It is read between turns. */
  readonly rival?: () => readonly Command[] | undefined;
}

/**
 * Replays commands with the core's step, leaving out any that are refused or come after the end.
 * Gives null if they do something that is ruled out.
 */
export function playOut(
  game: Game,
  offered: readonly Command[],
  without: readonly EventPattern[] = [],
): { game: Game; commands: Command[] } | null {
  const commands: Command[] = [];
  let now = game;
  for (const command of offered) {
    const result = step(now, command);
    if (!result.ok) continue;
    if (without.some((pattern) => result.events.some((event) => isEvent(pattern, event, game.world))))
      return null;
    commands.push(command);
    now = result.game;
  }
  return { game: now, commands };
}

/** The escape that the commands make, if they make one that counts. */
export function verified(
  game: Game,
  offered: readonly Command[],
  without?: readonly EventPattern[],
): Solved | null {
  const end = playOut(game, offered, without);
  if (end?.game.status !== 'escaped') return null;
  return { verdict: 'solved', commands: end.commands, time: end.game.time, optimal: false };
}
