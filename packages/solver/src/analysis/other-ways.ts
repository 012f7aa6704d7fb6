import { start, type Setup } from '@critical-mass/core';
import { ideaOf, type Escape } from '@critical-mass/level';
import { guideOf } from '../guide.ts';
import { countdown, type Oracle } from './oracle.ts';
import { essenceOf, plotOf, storyOf } from './story.ts';
import { OTHER_WAYS } from './tuning.ts';

export interface WaysQuestion {
  readonly setup: Setup;
  /** The escape from which the others are to differ. */
  readonly intended: Escape;
  /** Escapes that are known already. */
  readonly escapes?: readonly Escape[];
  readonly seconds: number;
}

export interface Ways {
  /** The quickest first. Each has a plot of its own. */
  readonly ways: readonly Escape[];
  /** Whether it is proved that every escape has all the events of the intended one's steps. */
  readonly isOnlyWay: boolean;
}

/** Rules out each step of the story in turn, then each step of the stories that this brings, and so on. */
export async function findOtherWays(
  oracle: Oracle,
  { setup, intended, escapes = [], seconds }: WaysQuestion,
  report: (ways: Ways) => void = () => undefined,
): Promise<Ways> {
  const left = countdown(oracle, seconds);
  const ownPlot = plotOf(storyOf(setup, intended.commands));
  const byPlot = new Map<string, Escape>();
  const asked = new Set<string>();
  const queue: { ruledOut: string[]; from: Escape; turn: number }[] = [];
  const branch = (from: Escape, before: readonly string[]) => {
    for (const event of new Set(storyOf(setup, from.commands).flatMap(essenceOf))) {
      const ruledOut = [...before, event].sort();
      if (!asked.has(ruledOut.join(' '))) queue.push({ ruledOut, from, turn: OTHER_WAYS.firstSeconds });
      asked.add(ruledOut.join(' '));
    }
  };
  const keep = ({ commands, time }: Escape) => {
    const plot = plotOf(storyOf(setup, commands));
    if (plot !== ownPlot && time < (byPlot.get(plot)?.time ?? Infinity)) byPlot.set(plot, { commands, time });
  };
  const ways = () => [...byPlot.values()].sort((a, b) => a.time - b.time);
  escapes.forEach(keep);
  branch(intended, []);

  for (let next; left() > 0 && byPlot.size < OTHER_WAYS.most && (next = queue.shift());) {
    report({ ways: ways(), isOnlyWay: false });
    const { ruledOut, from, turn } = next;
    const inquiry = { setup, without: ideaOf({ ...setup, idea: ruledOut }) };
    const guide = guideOf(start(setup).game, from.commands);
    const first = await oracle.ask({ ...inquiry, guide, seconds: Math.min(turn, left()), wantsAny: true });
    if (first.verdict === 'unknown') queue.push({ ...next, turn: turn * OTHER_WAYS.growth });
    if (first.verdict !== 'solved') continue;
    // A first escape does things for no reason, and they would pass for a new story.
    const polished = await oracle.ask({
      ...inquiry,
      known: first.commands,
      seconds: OTHER_WAYS.polishSeconds,
    });
    const way = polished.verdict === 'solved' ? polished : first;
    keep(way);
    branch(way, ruledOut);
  }
  return { ways: ways(), isOnlyWay: byPlot.size === 0 && queue.length === 0 };
}
