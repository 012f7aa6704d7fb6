import type { Setup } from '@critical-mass/core';
import { makeEvent, skippedBy, type Escape, type EventPattern } from '@critical-mass/level';
import type { Guide } from '../problem.ts';
import { countdown, type Oracle } from './oracle.ts';
import { NEEDS } from './tuning.ts';

/** Whether every escape needs an event: true by proof, false by an escape that skips it, and null if neither was found. */
export type Need = { readonly needed: true | null } | { readonly needed: false; readonly escape: Escape };

export type Needs = Readonly<Record<string, Need>>;

export interface NeedsQuestion {
  readonly setup: Setup;
  readonly events: readonly EventPattern[];
  readonly seconds: number;
  /** Escapes from this room that are known already. */
  readonly escapes?: readonly Escape[];
  /** A way round the idea in a room like this one. */
  readonly guide?: Guide;
  /** Any way round an event will do, however slow. */
  readonly wantsAny?: boolean;
}

/** Looks for a way round each event. The answers are keyed by `makeEvent`, and reported as they come. */
export async function checkNeeds(
  oracle: Oracle,
  { setup, events, seconds, escapes = [], guide, wantsAny }: NeedsQuestion,
  report: (needs: Needs) => void = () => undefined,
): Promise<Needs> {
  const left = countdown(oracle, seconds);
  const patterns = new Map(events.map((event) => [makeEvent(event), event]));
  const needs: Record<string, Need> = {};
  const learn = ({ commands, time }: Escape) => {
    for (const event of skippedBy(setup, commands, [...patterns.values()]).map(makeEvent)) {
      const need = needs[event];
      if (need?.needed !== false || time < need.escape.time)
        needs[event] = { needed: false, escape: { commands, time } };
    }
  };
  const open = () => [...patterns].filter(([text]) => !needs[text]);
  escapes.forEach(learn);
  report({ ...needs });

  // A short turn each comes first, so that a hard event does not keep an easy one waiting.
  for (const share of open().length > 1 ? [NEEDS.firstTurnShare, 1] : [1]) {
    const waiting = open();
    for (const [index, [text, event]] of waiting.entries()) {
      if (needs[text] || left() === 0) continue;
      const turn = (left() * share) / (waiting.length - index);
      const verdict = await oracle.ask({ setup, without: [event], guide, seconds: turn, wantsAny: true });
      if (verdict.verdict === 'solved') learn(verdict);
      if (verdict.verdict === 'unsolvable') needs[text] = { needed: true };
      report({ ...needs });
    }
  }
  for (const [text] of open()) needs[text] = { needed: null };

  // A first escape wanders, and would mislead whoever watches it.
  for (const [text, event] of wantsAny ? [] : patterns) {
    const need = needs[text];
    if (need?.needed !== false || left() === 0) continue;
    const turn = Math.min(left(), NEEDS.polishSeconds);
    const verdict = await oracle.ask({ setup, without: [event], known: need.escape.commands, seconds: turn });
    if (verdict.verdict === 'solved') learn(verdict);
  }
  return needs;
}
