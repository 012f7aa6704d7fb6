import { start, type Command, type Setup } from '@critical-mass/core';
import { ideaOf, SYMMETRIES, turnCommands, turnRows } from '@critical-mass/level';
import { guideOf } from '../guide.ts';
import { verified } from '../problem.ts';
import { discoveriesOf, weightOf } from './discoveries.ts';
import { localOracle, workClock, type Inquiry, type Oracle, type Pause } from './oracle.ts';
import { storyOf } from './story.ts';
import { temptationsOf } from './temptations.ts';
import { DIFFICULTY } from './tuning.ts';

export interface Rating {
  /** From 1 to 10. */
  readonly difficulty: number;
  /** The same before it is rounded and capped, for comparing rooms that are much alike. */
  readonly score: number;
  readonly discoveries: number;
  /** The tempting pushes after which the solver finds no escape. */
  readonly traps: number;
}

/**
 * An estimate of how hard a room is; null if no escape is known. The work is bounded by count, and done with the room
 * in one fixed orientation, so that every machine and every turning of the room gives the same.
 * `known` is used only if that work finds no escape.
 */
export async function rateRoom(
  room: Setup,
  known: readonly Command[] | undefined,
  pause: Pause,
): Promise<Rating | null> {
  const oracle = localOracle(pause, workClock());
  const { setup, commands } = upright(room, known ?? []);
  const { game } = start(setup);
  const { work } = DIFFICULTY;
  const found = (await firstEscape(oracle, setup)) ?? verified(game, commands)?.commands;
  if (!found) return null;
  const plainest = await simplify(oracle, setup, found, work.simpler);
  const discoveries = discoveriesOf(setup, plainest);
  const traps = await countTraps(oracle, setup, plainest, work.trap);
  const score = scoreOf(discoveries, traps);
  return { difficulty: Math.min(10, Math.max(1, Math.round(score))), score, discoveries, traps };
}

export function scoreOf(discoveries: number, traps: number): number {
  const { perDiscovery, discoveryPower, perTrapDoubling } = DIFFICULTY;
  return perDiscovery * discoveries ** discoveryPower + perTrapDoubling * Math.log2(1 + traps);
}

/**
 * Of a room's eight turnings, the one whose rows sort first. Pairs annihilate in reading order, so a turning can be
 * another puzzle: those that spoil the known escape are left out.
 */
function upright({ rows, rules, kinds }: Setup, commands: readonly Command[]) {
  const turned = SYMMETRIES.map((turns) => ({
    setup: { rows: turns.reduce<readonly string[]>(turnRows, rows), rules, kinds },
    commands: turns.reduce<readonly Command[]>(turnCommands, commands),
  }));
  const faithful = turned.filter((each) => verified(start(each.setup).game, each.commands));
  return (faithful.length > 0 ? faithful : turned).reduce((first, each) =>
    each.setup.rows.join('\n') < first.setup.rows.join('\n') ? each : first,
  );
}

/** The search for proofs is slower, but finds the escapes of small rooms that need fine timing. */
async function firstEscape(oracle: Oracle, setup: Setup) {
  const { work } = DIFFICULTY;
  return (
    (await tidyEscape(oracle, { setup, role: 'escapes', seconds: work.first })) ??
    (await tidyEscape(oracle, { setup, seconds: work.secondTry }))
  );
}

async function tidyEscape(oracle: Oracle, inquiry: Inquiry): Promise<readonly Command[] | undefined> {
  const first = await oracle.ask({ ...inquiry, wantsAny: true });
  if (first.verdict !== 'solved') return undefined;
  const polished = await oracle.ask({
    ...inquiry,
    known: first.commands,
    role: 'escapes',
    seconds: DIFFICULTY.work.polish,
  });
  return (polished.verdict === 'solved' ? polished : first).commands;
}

/** A quick escape may use tricks that only save time. This tries to do without each, the hardest first. */
async function simplify(oracle: Oracle, setup: Setup, escape: readonly Command[], seconds: number) {
  const tried = new Set<string>();
  const ruledOut: string[] = [];
  let plainest = escape;
  while (tried.size < DIFFICULTY.mostTricksTried) {
    const [trick] = storyOf(setup, plainest)
      .filter(({ type, anyOfKind }) => type !== 'gather' && type !== 'blow' && !tried.has(anyOfKind))
      .sort((a, b) => weightOf(b) - weightOf(a));
    if (!trick) break;
    tried.add(trick.anyOfKind);
    const without = ideaOf({ ...setup, idea: [...ruledOut, trick.anyOfKind] });
    const guide = guideOf(start(setup).game, plainest);
    const other = await tidyEscape(oracle, { setup, without, guide, role: 'escapes', seconds });
    if (!other || discoveriesOf(setup, other) >= discoveriesOf(setup, plainest)) continue;
    ruledOut.push(trick.anyOfKind);
    plainest = other;
  }
  return plainest;
}

/** If there are many temptations, an even sample stands for all. */
async function countTraps(
  oracle: Oracle,
  setup: Setup,
  escape: readonly Command[],
  seconds: number,
): Promise<number> {
  const { game } = start(setup);
  const guide = guideOf(game, escape);
  const all = temptationsOf(game, escape);
  const stride = Math.max(1, all.length / DIFFICULTY.mostTemptationsTried);
  let traps = 0;
  for (let index = 0; index < all.length; index += stride) {
    const played = all[Math.floor(index)];
    const { verdict } = await oracle.ask({ setup, played, guide, seconds, role: 'escapes', wantsAny: true });
    if (verdict !== 'solved') traps += stride;
  }
  return traps;
}
