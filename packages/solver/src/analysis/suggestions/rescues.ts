import { DOOR, findCells, FLOOR, HOMER, OUTER_WALL, type Cell, type Setup } from '@critical-mass/core';
import type { EventPattern } from '@critical-mass/level';
import type { Guide } from '../../problem.ts';
import type { Oracle } from '../oracle.ts';
import { SUGGESTIONS } from '../tuning.ts';
import type { Change } from '../variants.ts';
import { calmlyChanged, changesOf, distanceFrom } from './changes.ts';
import { tryInRounds } from './rounds.ts';
import { isCrowdedOut, type ReportSuggestions, type Suggestion } from './suggestion.ts';

export interface RescueQuestion {
  readonly setup: Setup;
  readonly idea: readonly EventPattern[];
  /** The last solution, and the cell at which it now breaks. */
  readonly guide?: Guide;
  readonly breaksAt?: Cell;
  readonly seconds: number;
}

/** Changes that give an escape to a room with none. */
export async function suggestRescues(
  oracle: Oracle,
  question: RescueQuestion,
  report: ReportSuggestions,
): Promise<readonly Suggestion[]> {
  const { setup, guide } = question;
  const found: Suggestion[] = [];
  await tryInRounds(oracle, candidatesFor(question), question.seconds, async (change, seconds) => {
    const variant = isCrowdedOut(setup, found, change) ? null : calmlyChanged(setup, change);
    if (!variant) return false;
    const first = await oracle.ask({ setup: variant, guide, seconds, wantsAny: true });
    if (first.verdict !== 'solved') return first.verdict === 'unknown';
    const polished = await oracle.ask({
      setup: variant,
      known: first.commands,
      seconds: SUGGESTIONS.polishSeconds,
    });
    const { commands, time } = polished.verdict === 'solved' ? polished : first;
    found.push({ ...change, effect: { type: 'escapable' }, escape: { commands, time } });
    report([...found]);
    return false;
  });
  return found;
}

/** Something is taken away, or an explosive is added: first where the last solution breaks, then near what is in play. */
function candidatesFor({ setup, idea, breaksAt }: RescueQuestion): Change[] {
  const explosives = setup.kinds.filter(({ strength }) => strength !== null).map(({ glyph }) => glyph);
  const inPlay = findCells(
    setup.rows,
    (glyph) => glyph === DOOR || glyph === HOMER || explosives.includes(glyph),
  );
  const [fromPlay, fromBreak] = [distanceFrom(inPlay), distanceFrom(breaksAt ? [breaksAt] : [])];
  const fromDoor = distanceFrom(findCells(setup.rows, (glyph) => glyph === DOOR));
  return changesOf(setup, idea, ({ cell, glyph }, old) => {
    const isAdded = explosives.includes(glyph) && old !== OUTER_WALL;
    if (glyph !== FLOOR && !isAdded) return Infinity;
    // A piece that is added should leave some pushing to do, so two cells away is best.
    const usual = (isAdded ? 1 + Math.abs(fromPlay(cell) - 2) : fromPlay(cell)) + fromDoor(cell) / 8;
    return Math.min(usual + 2, fromBreak(cell) + Number(isAdded) / 2);
  });
}
