import type { Cell, Command, Setup } from '@critical-mass/core';
import type { Budget, Guide } from '@critical-mass/solver';
import type { Member } from '@critical-mass/solver/team';
import type { JobName, QuestionOf, ResultOf } from './jobs.ts';

export interface Question {
  readonly setup: Setup;
  /** The moves that lead to the position to search from. */
  readonly played: readonly Command[];
  readonly budget: Budget & { readonly guide?: Guide };
  /** Any escape will do, so the search stops at the first. */
  readonly wantsAny?: boolean;
}

export interface Analyst {
  /** Gives null if a later job, or `stopWork`, has replaced this one. */
  work<Name extends JobName>(
    name: Name,
    question: QuestionOf<Name>,
    report: (partial: ResultOf<Name>) => void,
  ): Promise<{ result: ResultOf<Name> } | null>;
  stopWork(): void;
}

/** What a worker offers. */
export interface SolverService extends Member, Analyst {
  deadCells(setup: Setup): Cell[];
}
