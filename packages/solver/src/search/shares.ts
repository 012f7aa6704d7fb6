import type { Random } from '@critical-mass/random';
import { MOST, PRUNING, SHARE, type Style } from '../tuning.ts';
import type { Aim } from './aims/aim.ts';
import type { Appraisal } from './aims/promise.ts';

/** What a round knows beforehand about the escape that it wants. */
export interface Expectations {
  readonly style: Style;
  /** Only an escape before this clock time of the board is of interest. */
  readonly limit: () => number;
  /** By the walls left, when the best escape so far had got that far. */
  readonly pace: readonly number[] | undefined;
  /** Cells at which a guide's pieces explode. */
  readonly guided: ReadonlySet<number>;
  readonly noise: Random | undefined;
}

/** The work that one aim has had. */
export interface Effort {
  rank: number;
  nodes: number;
  /** Those since its estimate last fell. */
  fruitlessNodes: number;
}

/**
 * Says whose turn it is. A key is a rank plus the logarithm of the work had so far, and the least goes next. So each
 * rank halves a share: progress and material kept come first, yet a wrong wall costs only its share.
 */
export class Shares {
  /** By class and by looks: how many stages there have been, and the earliest. */
  private readonly met = new Map<number, { count: number; clock: number }>();
  /** The work that has gone into reaching each class. */
  private readonly classNodes = new Map<number, number>();
  /** By the walls left, the soonest arrival that any aim has promised. */
  private readonly soonest: number[] = [];

  constructor(private readonly expected: Expectations) {}

  /** The ranks that a new stage loses to those like it that came first; Infinity if there were enough. */
  handicapOf({ looksKey, classKey, walls }: Appraisal, clock: number): number {
    const lookalikes = this.meet(looksKey, clock);
    if (lookalikes > MOST.lookalikes || walls === Infinity) return Infinity;
    return SHARE.sibling * Math.log2(this.meet(classKey, clock) * lookalikes);
  }

  forgetStages(): void {
    this.met.clear();
  }

  keyOfStage({ walls, rank }: Appraisal, clock: number): number {
    const own = this.expected.pace ? walls * SHARE.carefulWall + SHARE.carefulStage : rank;
    return own + this.lateness(clock, walls) + Math.log2(SHARE.stageNodes);
  }

  rankOf(aim: Aim, stage: Appraisal): number {
    const { pace, noise, guided } = this.expected;
    const isGuided = aim.trigger === 'mass' && aim.deliveries.slice(-2).every(({ to }) => guided.has(to));
    const shift = noise?.uniform(0, pace ? SHARE.carefulNoise : SHARE.noise) ?? 0;
    return (pace ? carefulRank(aim, stage) : aim.rank) + shift + (isGuided ? SHARE.guided : 0);
  }

  /** `arrival` is the clock time at which the aim is expected to be met. */
  keyOfAim({ outcome }: Aim, { rank, nodes, fruitlessNodes }: Effort, arrival: number): number {
    const used = SHARE.firstNodes + fruitlessNodes + SHARE.fruitfulWork * nodes;
    const usedByClass = 1 + (this.classNodes.get(outcome.classKey) ?? 0) / SHARE.firstClassNodes;
    return (
      rank +
      Math.log2(used) +
      SHARE.classEffort * Math.log2(usedByClass) +
      this.lateness(arrival, outcome.walls)
    );
  }

  /** When an aim must be met if it is to lead to a shorter escape. */
  dueOf({ outcome: { walls } }: Aim): number {
    const { pace, limit } = this.expected;
    if (!pace) return Infinity;
    return walls === 0 ? limit() : (pace[walls] || limit()) + PRUNING.slack;
  }

  expect({ outcome: { walls } }: Aim, arrival: number): void {
    this.soonest[walls] = Math.min(this.soonest[walls] ?? Infinity, arrival + SHARE.leadSeconds);
  }

  charge({ outcome: { classKey } }: Aim, nodes: number): void {
    this.classNodes.set(classKey, (this.classNodes.get(classKey) ?? 0) + nodes);
  }

  /** The place of a stage among those with its key. One that is much sooner than the rest counts as the first. */
  private meet(key: number, clock: number): number {
    const before = this.met.get(key) ?? { count: 0, clock: Infinity };
    this.met.set(key, { count: before.count + 1, clock: Math.min(clock, before.clock) });
    return clock + (this.expected.pace ? 0 : SHARE.soonerSeconds) < before.clock ? 1 : before.count + 1;
  }

  private lateness(clock: number, walls: number): number {
    const { pace, limit, style } = this.expected;
    if (!pace) return Math.max(0, clock + walls * style.secondsPerWall - limit()) / style.lateSecondsPerRank;
    const due = Math.min(pace[Math.min(walls, pace.length - 1)] ?? 0, this.soonest[walls] ?? Infinity);
    return Math.max(-SHARE.mostEarly, (clock - due) / style.lateSecondsPerRank);
  }
}

/** Once there is an escape, time decides between the aims that make progress. */
function carefulRank({ outcome, rank }: Aim, stage: Appraisal): number {
  const progress = outcome.walls < stage.walls || outcome.walls === 0 ? 0 : SHARE.aimless;
  return progress + outcome.walls * SHARE.carefulWall + SHARE.carefulPromise * (rank - stage.rank);
}
