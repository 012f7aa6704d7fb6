import type { Cell, Command, Setup } from '@critical-mass/core';
import type { Level } from '@critical-mass/level';
import type { Budget, Guide, Progress, Verdict } from '@critical-mass/solver';
import type { Difficulty } from '@critical-mass/generator';

export interface Question {
  readonly setup: Setup;
  /** The moves that lead to the position to search from. */
  readonly played: readonly Command[];
  readonly budget: Budget & { readonly guide?: Guide };
  /** Any escape will do, so the search stops at the first. */
  readonly wantsAny?: boolean;
}

/** What the worker offers. A new search cancels the one before it, which then answers null. */
export interface SolverService {
  search(question: Question, onProgress: (progress: Progress) => void): Promise<Verdict | null>;
  cancel(): void;
  deadCells(setup: Setup): Cell[];
  generate(seed: number, difficulty: Difficulty): Level;
}
