import { FLOOR, start, type Command, type Setup } from '@critical-mass/core';
import { skippedBy, type Escape, type EventPattern } from '@critical-mass/level';
import { guideOf } from '../../guide.ts';
import { verified, type Guide } from '../../problem.ts';
import { mendSolution } from '../mend-solution.ts';
import { checkNeeds } from '../needs.ts';
import type { Oracle } from '../oracle.ts';
import { plotOf, storyOf } from '../story.ts';
import { SUGGESTIONS } from '../tuning.ts';
import type { Change } from '../variants.ts';
import { calmlyChanged, changesOf, distanceFrom, footprintOf, paletteOf } from './changes.ts';
import { tryInRounds } from './rounds.ts';
import { isCrowdedOut, type ReportSuggestions, type Suggestion } from './suggestion.ts';

export interface CureQuestion {
  readonly setup: Setup;
  readonly idea: readonly EventPattern[];
  /** The events of the idea that are to be needed afterwards. */
  readonly wanted: readonly EventPattern[];
  /** If it no longer escapes, a cure must also make it work again. `guide` then says what it did. */
  readonly intended: readonly Command[];
  readonly guide?: Guide;
  readonly shortCut: readonly Command[];
  readonly seconds: number;
}

/** A blast can reach this much further than a short cut's own cells. */
const FARTHEST = 3;

/**
 * Changes after which the intended solution still tells its story, and no escape skips the wanted events.
 * Each way round that turns up is tried on the later changes first, which rules most out without a search.
 */
export async function suggestCures(
  oracle: Oracle,
  question: CureQuestion,
  report: ReportSuggestions,
): Promise<readonly Suggestion[]> {
  const { setup, wanted, intended, shortCut } = question;
  const { game } = start(setup);
  const plot = verified(game, intended) && plotOf(storyOf(setup, intended));
  const guide = question.guide ?? guideOf(game, intended);
  const shortCuts = [shortCut];
  const guides = [guideOf(game, shortCut)];
  const proved: Suggestion[] = [];
  const unproved = new Map<Change, Suggestion>();
  const list = () =>
    [...unproved.values()].reduce(
      (kept, each) => (isCrowdedOut(setup, kept, each) ? kept : [...kept, each]),
      proved,
    );

  const keptIn = async (variant: Setup): Promise<Escape | undefined> => {
    const first = start(variant).game;
    const isIntended = (escape: Escape | null): escape is Escape =>
      escape !== null &&
      (plot === null || plotOf(storyOf(variant, escape.commands)) === plot) &&
      skippedBy(variant, escape.commands, wanted).length === 0;
    const same = verified(first, intended);
    const escape = isIntended(same) ? same : await mendSolution(first, guide, oracle.pause);
    return isIntended(escape) ? { commands: escape.commands, time: escape.time } : undefined;
  };

  await tryInRounds(oracle, candidatesFor(question), question.seconds, async (change, seconds) => {
    const variant = isCrowdedOut(setup, proved, change) ? null : calmlyChanged(setup, change);
    if (!variant) return false;
    const first = start(variant).game;
    const isStillOpen = shortCuts.some(
      (keys) => verified(first, keys) && skippedBy(variant, keys, wanted).length > 0,
    );
    const escape = isStillOpen ? undefined : await keptIn(variant);
    const needs =
      escape &&
      Object.values(
        await checkNeeds(oracle, {
          setup: variant,
          events: wanted,
          seconds,
          guide: guides.at(-1),
          wantsAny: true,
        }),
      );
    const way = needs?.find((need) => need.needed === false)?.escape;
    if (way) {
      shortCuts.push(way.commands);
      guides.push(guideOf(first, way.commands));
    }
    const isProved = needs?.every(({ needed }) => needed) ?? false;
    const cure = escape && !way && ({ ...change, escape, effect: { type: 'cure', isProved } } as const);
    const wasListed = unproved.delete(change);
    if (cure && isProved) proved.push(cure);
    else if (cure && (wasListed || seconds >= SUGGESTIONS.leastUnprovedSeconds)) unproved.set(change, cure);
    if (cure || wasListed) report([...list()]);
    return Boolean(cure) && !isProved;
  });
  return list();
}

/** Plain changes come first, where the short cut does something that the intended solution does not. */
function candidatesFor({ setup, idea, intended, shortCut }: CureQuestion): Change[] {
  const [own, cheat] = [footprintOf(setup, intended), footprintOf(setup, shortCut)];
  const [fromOwnDeeds, fromOwnWalk] = [distanceFrom(own.deeds), distanceFrom(own.walk)];
  const [fromDeeds, fromWalk] = [distanceFrom(cheat.deeds), distanceFrom(cheat.walk)];
  const walls = paletteOf(setup).flatMap(({ touch, glyph }) => (touch === 'block' ? glyph : []));
  return changesOf(setup, idea, ({ cell, glyph }, old) => {
    const away = Math.min(fromDeeds(cell), fromWalk(cell) + 1);
    if (away > FARTHEST) return Infinity;
    const isPlain = glyph === FLOOR || walls.includes(glyph);
    // A piece in place of a wall cures only by accident.
    if (!isPlain && walls.includes(old)) return Infinity;
    return (
      away + 2 * Number(!isPlain) + 2 * Number(fromOwnDeeds(cell) === 0) + Number(fromOwnWalk(cell) === 0) / 2
    );
  });
}
