import { FLOOR, start, type Command, type Setup } from '@critical-mass/core';
import { skippedBy, type EventPattern } from '@critical-mass/level';
import { guideOf } from '../../guide.ts';
import { verified } from '../../problem.ts';
import { rateRoom, scoreOf } from '../difficulty.ts';
import { discoveriesOf } from '../discoveries.ts';
import { checkNeeds } from '../needs.ts';
import { countdown, type Inquiry, type Oracle } from '../oracle.ts';
import { SUGGESTIONS } from '../tuning.ts';
import type { Change } from '../variants.ts';
import { calmlyChanged, changesOf, distanceFrom, footprintOf, paletteOf } from './changes.ts';
import { Shortlist, type Screened } from './shortlist.ts';
import { isCrowdedOut, type ReportSuggestions, type Suggestion } from './suggestion.ts';

export interface HarderQuestion {
  readonly setup: Setup;
  readonly idea: readonly EventPattern[];
  /** The events of the idea that must not become easy to skip. */
  readonly wanted: readonly EventPattern[];
  readonly intended: readonly Command[];
  readonly seconds: number;
}

/** Changes that raise the difficulty. A rating is slow, so they are first ranked by the story of a quick escape. */
export async function suggestHarder(
  oracle: Oracle,
  question: HarderQuestion,
  report: ReportSuggestions,
): Promise<readonly Suggestion[]> {
  const { setup, intended } = question;
  const left = countdown(oracle, question.seconds);
  const own = await rate(oracle, setup, intended);
  const waiting = candidatesFor(question).map((change) => ({ change, isGlance: true }));
  const guide = guideOf(start(setup).game, intended);
  const found: Suggestion[] = [];
  const shortlist = new Shortlist(own.traps);
  const isWanted = (change: Change) => !isCrowdedOut(setup, found, change);

  while (left() > 0 && found.length < SUGGESTIONS.most && waiting.length + shortlist.size > 0) {
    const leftToScreen = countdown(oracle, Math.min(left(), SUGGESTIONS.screeningSeconds));
    for (let next; leftToScreen() > 0 && (next = waiting.shift());) {
      const { change, isGlance } = next;
      await oracle.pause();
      if (!isWanted(change)) continue;
      const seconds = SUGGESTIONS.glanceSeconds * (isGlance ? 1 : SUGGESTIONS.growth);
      const outcome = await screen(oracle, question, change, { guide, seconds });
      if (typeof outcome === 'object') shortlist.add(outcome);
      else if (outcome === 'open' && isGlance) waiting.push({ change, isGlance: false });
    }
    for (
      let rated = 0, next;
      rated < SUGGESTIONS.ratedInTurn && left() > 0 && (next = shortlist.takeBest(isWanted));
    ) {
      const { change, variant, escape } = next;
      if (!next.isPolished) {
        shortlist.add(await polish(oracle, question, next));
        continue;
      }
      rated++;
      const { score, difficulty } = await rate(oracle, variant, escape.commands);
      shortlist.learn(next, score);
      if (score < own.score + SUGGESTIONS.leastGain || (await opensShortCut(oracle, question, variant)))
        continue;
      found.push({ ...change, escape, effect: { type: 'harder', difficulty } });
      report([...found]);
    }
  }
  return found;
}

/** The rating may miss the plain escape that is in hand, so the score is held down to that one's. */
async function rate({ pause }: Oracle, setup: Setup, escape: readonly Command[]) {
  const { discoveries = Infinity, traps = 0, difficulty = 1 } = (await rateRoom(setup, escape, pause)) ?? {};
  return { difficulty, traps, score: scoreOf(Math.min(discoveries, discoveriesOf(setup, escape)), traps) };
}

async function opensShortCut(oracle: Oracle, { wanted }: HarderQuestion, setup: Setup): Promise<boolean> {
  const needs = await checkNeeds(oracle, {
    setup,
    events: wanted,
    seconds: SUGGESTIONS.ideaSeconds,
    wantsAny: true,
  });
  return Object.values(needs).some(({ needed }) => needed === false);
}

/** A first escape does things for no reason, which make its story seem richer than it is. */
async function polish(oracle: Oracle, { idea }: HarderQuestion, rough: Screened): Promise<Screened> {
  const { variant } = rough;
  const verdict = await oracle.ask({
    setup: variant,
    known: rough.escape.commands,
    role: 'escapes',
    seconds: SUGGESTIONS.firstSeconds,
  });
  const isKept = verdict.verdict === 'solved' && skippedBy(variant, verdict.commands, idea).length === 0;
  const { commands, time } = isKept ? verdict : rough.escape;
  return {
    ...rough,
    escape: { commands, time },
    discoveries: discoveriesOf(variant, commands),
    isPolished: true,
  };
}

async function screen(
  oracle: Oracle,
  { setup, idea, intended }: HarderQuestion,
  change: Change,
  { guide, seconds }: Pick<Inquiry, 'guide' | 'seconds'>,
): Promise<Screened | 'open' | 'unfit'> {
  const variant = calmlyChanged(setup, change);
  if (!variant) return 'unfit';
  const same = verified(start(variant).game, intended);
  const verdict = same ?? (await oracle.ask({ setup: variant, guide, seconds, wantsAny: true }));
  if (verdict.verdict === 'unknown') return 'open';
  if (verdict.verdict !== 'solved' || skippedBy(variant, verdict.commands, idea).length > 0) return 'unfit';
  const { commands, time } = verdict;
  return {
    change,
    variant,
    escape: { commands, time },
    discoveries: discoveriesOf(variant, commands),
    isPolished: same !== null,
  };
}

/** An obstacle in the solution's way, another piece for one that it uses, or a decoy or a gap beside it. */
function candidatesFor({ setup, idea, intended }: HarderQuestion): Change[] {
  const { deeds, walk } = footprintOf(setup, intended);
  const [fromDeeds, fromWalk] = [distanceFrom(deeds), distanceFrom(walk)];
  const pushable = paletteOf(setup).flatMap(({ touch, glyph }) => (touch === 'push' ? glyph : []));
  return changesOf(setup, idea, ({ cell, glyph }, old) => {
    const away = Math.min(fromDeeds(cell), fromWalk(cell) + 1 / 2);
    return away + Number(!pushable.includes(glyph)) + Number(old !== FLOOR && away > 0);
  });
}
