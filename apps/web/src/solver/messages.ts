import type { Cell, Command, Setup } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import type { Budget, Guide } from '@critical-mass/solver';
import type { Member } from '@critical-mass/solver/team';
import type { Difficulty } from '@critical-mass/generator';

export interface Question {
  readonly setup: Setup;
  /** The moves that lead to the position to search from. */
  readonly played: readonly Command[];
  readonly budget: Budget & { readonly guide?: Guide };
  /** Any escape will do, so the search stops at the first. */
  readonly wantsAny?: boolean;
}

/** What a worker offers. */
export interface SolverService extends Member {
  deadCells(setup: Setup): Cell[];
  generate(seed: number, difficulty: Difficulty): Level;
}
