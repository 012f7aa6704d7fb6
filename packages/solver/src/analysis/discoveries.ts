import { standardKind, start, step, type Command, type Game, type Setup } from '@critical-mass/core';
import { guideOf } from '../guide.ts';
import type { Deed } from '../problem.ts';
import { storyOf, type StoryStep } from './story.ts';
import { DISCOVERIES } from './tuning.ts';

/** What a player must think of to find this escape. No part of it grows with a walk, or with a straight push. */
export function discoveriesOf(setup: Setup, commands: readonly Command[]): number {
  const { game } = start(setup);
  const story = storyOf(setup, commands);
  const { deeds } = guideOf(game, commands);
  const strangeKinds = new Set(story.flatMap(({ kinds }) => kinds).filter((id) => !standardKind(id)));
  return (
    tricksIn(story, deeds) +
    DISCOVERIES.perCorner * cornersIn(deeds) +
    DISCOVERIES.perStrangeKind * strangeKinds.size +
    timingIn(game, commands)
  );
}

export function weightOf({ type, events }: StoryStep): number {
  const usual = { turn: 1, destroy: 1, gather: 2 }[type as string] ?? Infinity;
  return DISCOVERIES.steps[type] + Math.max(0, events.length - usual) * DISCOVERIES.perExtraItem;
}

function tricksIn(story: readonly StoryStep[], deeds: readonly Deed[]): number {
  const weights = story.map((each, index) => {
    const earlier = story.slice(0, index);
    const lastBlast = earlier.findLast(({ agent }) => agent)?.moves ?? -Infinity;
    const isSetUp = deeds.some((deed) => deed.step > lastBlast + 1 && deed.step <= each.moves + 1);
    const isAutomatic = each.agent !== null && each.agent.kind !== 'donut' && !isSetUp;
    const isRepeat = earlier.some(({ type }) => type === each.type);
    return (
      weightOf(each) *
      (isRepeat ? DISCOVERIES.repeatShare : 1) *
      (isAutomatic ? DISCOVERIES.automaticShare : 1)
    );
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

function cornersIn(deeds: readonly Deed[]): number {
  const goesOn = (deed: Deed, before?: Deed) =>
    before?.step === deed.step - 1 && before.command === deed.command;
  return deeds.filter((deed, index) => deed.kind !== null && !goesOn(deed, deeds[index - 1])).length;
}

function timingIn(first: Game, commands: readonly Command[]): number {
  let [game, secondsSaved, handlesLit] = [first, 0, false];
  for (const command of commands) {
    const result = step(game, command);
    if (!result.ok) continue;
    const deed = result.events.find(
      ({ type }) => type === 'pushed' || type === 'consumed' || type === 'collected',
    );
    if (deed && game.nextBlast < Infinity) {
      secondsSaved += Math.min(result.game.time, game.nextBlast) - game.time;
      handlesLit ||= 'item' in deed && deed.item.explodesAt !== null;
    }
    game = result.game;
  }
  const mustRace = game.time + secondsSaved > game.world.rules.timeLimit;
  return Number(handlesLit) * DISCOVERIES.handlingLitItems + Number(mustRace) * DISCOVERIES.racingFuses;
}
