import type { Setup } from '@critical-mass/core';
import { makeEvent, makeMoves, type Escape, type EventPattern } from '@critical-mass/level';
import type { Verdict } from '../verdict.ts';
import { rateRoom } from './difficulty.ts';
import { checkNeeds, type Need, type Needs } from './needs.ts';
import { countdown, type Oracle } from './oracle.ts';
import { weighPieces, type Piece } from './pieces.ts';
import { SHARES } from './tuning.ts';

export interface Analysed {
  readonly verdict: Verdict;
  /** One for each event that was asked about, in order. */
  readonly idea: readonly (Need & { readonly event: string })[];
  readonly pieces: readonly Piece[];
  readonly difficulty: number | null;
}

export interface AnalyseQuestion {
  readonly setup: Setup;
  readonly idea: readonly EventPattern[];
  /** The level's own solutions that escape. */
  readonly escapes: readonly Escape[];
  readonly seconds: number;
}

export type Stage = 'escape' | 'idea' | 'best' | 'pieces';

class OutOfTime extends Error {}

/** All that can be said of a room in one budget, the most wanted first. Time that a stage does not need goes to the next. */
export async function analyse(
  oracle: Oracle,
  { setup, idea, escapes, seconds }: AnalyseQuestion,
  onStage: (stage: Stage) => void = () => undefined,
): Promise<Analysed> {
  const left = countdown(oracle, seconds);
  onStage('escape');
  const [stored] = escapes.toSorted((a, b) => a.time - b.time);
  let verdict = await oracle.ask({
    setup,
    known: stored?.commands,
    seconds: left() * SHARES.escape,
    wantsAny: true,
  });

  onStage('idea');
  const needs: Needs =
    verdict.verdict === 'unsolvable'
      ? Object.fromEntries(idea.map((event) => [makeEvent(event), { needed: true }]))
      : await checkNeeds(oracle, {
          ...{ setup, events: idea, seconds: left() * SHARES.idea },
          escapes: verdict.verdict === 'solved' ? [verdict, ...escapes] : escapes,
        });
  for (const need of Object.values(needs)) {
    if (need.needed === false && need.escape.time < timeOf(verdict))
      verdict = { verdict: 'solved', ...need.escape, optimal: false };
  }

  const pause = () => (left() > 0 ? oracle.pause() : Promise.reject(new OutOfTime()));
  const rating =
    verdict.verdict === 'solved' ? rateRoom(setup, verdict.commands, pause) : Promise.resolve(null);
  const difficulty = rating.then(
    (rated) => rated?.difficulty ?? null,
    (error: unknown) => (error instanceof OutOfTime ? null : Promise.reject(error as Error)),
  );
  // The rating works on this thread, while the oracle's own threads go on.
  const rest = async () => {
    onStage('best');
    if (
      verdict.verdict !== 'unsolvable' &&
      !(verdict.verdict === 'solved' && verdict.optimal) &&
      left() > 0
    ) {
      const known = verdict.verdict === 'solved' ? verdict.commands : undefined;
      const better = await oracle.ask({ setup, known, seconds: left() * (known ? SHARES.best : 1) });
      if (better.verdict !== 'unknown') verdict = better;
    }
    onStage('pieces');
    return weighPieces(oracle, { setup, verdict, seconds: left() });
  };
  const [pieces] = await Promise.all([rest(), difficulty]);
  const final = verdict.verdict === 'solved' ? [verdict] : [];
  const lastWord = await checkNeeds(oracle, { setup, events: idea, escapes: final, seconds: 0 });
  const needOf = (event: string): Need => {
    if (verdict.verdict === 'unsolvable') return { needed: true };
    return lastWord[event]?.needed === false ? lastWord[event] : (needs[event] ?? { needed: null });
  };
  return {
    verdict,
    idea: idea.map(makeEvent).map((event) => ({ event, ...needOf(event) })),
    pieces,
    difficulty: await difficulty,
  };
}

const timeOf = (verdict: Verdict) => (verdict.verdict === 'solved' ? verdict.time : Infinity);

/** The keys that scripts get besides those of the verdict. */
export function findingsJson({ idea, pieces, difficulty }: Analysed) {
  return {
    idea: idea.map((need) => ({
      event: need.event,
      needed: need.needed,
      ...(need.needed === false && { moves: makeMoves(need.escape.commands), time: need.escape.time }),
    })),
    pieces: pieces.map(({ cell, kind, matters }) => ({ ...cell, kind, matters })),
    difficulty,
  };
}
