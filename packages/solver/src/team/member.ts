import type { Command, Setup } from '@critical-mass/core';
import type { Question } from '../problem.ts';
import type { Progress, Verdict } from '../verdict.ts';

/** A question in a form that can be sent to another thread. */
export interface Assignment {
  readonly setup: Setup;
  /** The moves that lead to the position to search from. */
  readonly played: readonly Command[];
  readonly budget: Omit<Question, 'rival'>;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** The last progress, since a report may take another way between threads, and arrive later. */
  readonly progress: Progress;
}

/** One search of a team. Each is meant to have a thread to itself. */
export interface Member {
  /** Reports once as it begins. Gives null if a later search, or `cancel`, has replaced this one. */
  search(assignment: Assignment, report: (progress: Progress) => void): Promise<Outcome | null>;
  /** Tells the running search of a better escape that another member has found. */
  offer(commands: readonly Command[]): void;
  cancel(): void;
}
