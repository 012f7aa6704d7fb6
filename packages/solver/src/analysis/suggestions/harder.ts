import { FLOOR, start, type Command, type Setup } from '@critical-mass/core';
import { skippedBy, type Escape, type EventPattern } from '@critical-mass/level';
import { guideOf } from '../../guide.ts';
import { verified } from '../../problem.ts';
import { rateRoom, scoreOf } from '../difficulty.ts';
import { discoveriesOf } from '../discoveries.ts';
import { checkNeeds } from '../needs.ts';
import { countdown, type Oracle } from '../oracle.ts';
import { SUGGESTIONS } from '../tuning.ts';
import type { Change } from '../variants.ts';
import { calmlyChanged, changesOf, distanceFrom, footprintOf, paletteOf } from './changes.ts';
import { isCrowdedOut, type ReportSuggestions, type Suggestion } from './suggestion.ts';

export interface HarderQuestion {
  readonly setup: Setup;
  readonly idea: readonly EventPattern[];
  /** The events of the idea that must not become easy to skip. */
  readonly wanted: readonly EventPattern[];
  readonly intended: readonly Command[];
  readonly seconds: number;
}

interface Screened {
  readonly change: Change;
  readonly variant: Setup;
  readonly escape: Escape;
  readonly discoveries: number;
  readonly isPolished: boolean;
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
  const fresh = candidatesFor(question).reverse();
  const found: Suggestion[] = [];
  let screened: Screened[] = [];
  const takeBest = () => {
    screened = screened
      .filter(({ change }) => !isCrowdedOut(setup, found, change))
      .sort((a, b) => a.discoveries - b.discoveries);
    return screened.pop();
  };

  while (left() > 0 && found.length < SUGGESTIONS.most && fresh.length + screened.length > 0) {
    const leftToScreen = countdown(oracle, Math.min(left(), SUGGESTIONS.screeningSeconds));
    for (let change; leftToScreen() > 0 && (change = fresh.pop());) {
      await oracle.pause();
      if (!isCrowdedOut(setup, found, change)) screened.push(...(await screen(oracle, question, change)));
    }
    for (let rated = 0, next; rated < SUGGESTIONS.ratedInTurn && left() > 0 && (next = takeBest());) {
      const { change, variant, escape } = next;
      if (!next.isPolished) {
        screened.push(await polish(oracle, question, next));
        continue;
      }
      rated++;
      const { score, difficulty } = await rate(oracle, variant, escape.commands);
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
  return { difficulty, score: scoreOf(Math.min(discoveries, discoveriesOf(setup, escape)), traps) };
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
): Promise<Screened[]> {
  const variant = calmlyChanged(setup, change);
  if (!variant) return [];
  const guide = guideOf(start(setup).game, intended);
  const same = verified(start(variant).game, intended);
  const verdict =
    same ?? (await oracle.ask({ setup: variant, guide, seconds: SUGGESTIONS.firstSeconds, wantsAny: true }));
  if (verdict.verdict !== 'solved' || skippedBy(variant, verdict.commands, idea).length > 0) return [];
  const { commands, time } = verdict;
  return [
    {
      change,
      variant,
      escape: { commands, time },
      discoveries: discoveriesOf(variant, commands),
      isPolished: same !== null,
    },
  ];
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
