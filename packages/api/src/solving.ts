import type { Command, Game } from '@critical-mass/core';
import { escapesOf, ideaOf, makeMoves, type Level } from '@critical-mass/level';
import { solve as search, type Verdict } from '@critical-mass/solver';
import { analyse as analyseWith, findingsJson, localOracle } from '@critical-mass/solver/analysis';
import { english } from '@critical-mass/words/en';

export interface SolveOptions {
  /** The most time to take: 10 by default. */
  readonly seconds?: number;
}

export type Answer =
  /** `optimal` is true only if it is proved that no escape is quicker. */
  | {
      readonly verdict: 'solved';
      readonly moves: string;
      readonly commands: readonly Command[];
      readonly time: number;
      readonly optimal: boolean;
    }
  /** A proof, with its reason in English. */
  | { readonly verdict: 'unsolvable'; readonly reason: string }
  | { readonly verdict: 'unknown' };

export type Analysis = Answer & {
  readonly idea: readonly { event: string; needed: boolean | null; moves?: string; time?: number }[];
  readonly pieces: readonly { x: number; y: number; kind: string; matters: boolean | null }[];
  readonly difficulty: number | null;
};

const DEFAULT_SECONDS = 10;
const MS_BETWEEN_PAUSES = 50;

function budgetOf({ seconds = DEFAULT_SECONDS }: SolveOptions): number {
  if (typeof seconds !== 'number' || !(seconds > 0))
    throw new RangeError('Give a number of seconds above 0.');
  return seconds;
}

function answerOf(found: Verdict, kinds: Level['kinds']): Answer {
  if (found.verdict === 'solved') return { ...found, moves: makeMoves(found.commands) };
  return found.verdict === 'unknown'
    ? found
    : { verdict: found.verdict, reason: english.whyImpossible(found.reason, kinds) };
}

/** Searches from any position, on the calling thread, until it has a proof or the time is up. */
export function solve(game: Game, options: SolveOptions = {}): Answer {
  return answerOf(search(game, { seconds: budgetOf(options) }), [...game.world.kinds.values()]);
}

/** What `critical-mass analyse --json` prints. It works on the calling thread, and lets other work in as it goes. */
export async function analyse(level: Level, options: SolveOptions = {}): Promise<Analysis> {
  let pausedAt = performance.now();
  async function pause() {
    if (performance.now() - pausedAt < MS_BETWEEN_PAUSES) return;
    await new Promise((resolve) => setTimeout(resolve));
    pausedAt = performance.now();
  }
  const question = {
    setup: level,
    idea: ideaOf(level),
    escapes: escapesOf(level),
    seconds: budgetOf(options),
  };
  const found = await analyseWith(localOracle(pause), question);
  return { ...answerOf(found.verdict, level.kinds), ...findingsJson(found) };
}
