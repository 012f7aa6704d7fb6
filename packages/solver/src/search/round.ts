import type { Command } from '@critical-mass/core';
import type { Random } from '@critical-mass/random';
import type { Board } from '../engine/board.ts';
import { hasTooFewPieces } from '../proofs/material.ts';
import type { Physics } from '../proofs/physics.ts';
import { WorkList } from '../tables/walks.ts';
import { MOST, PRUNING, SHARE, type Breadth, type Style } from '../tuning.ts';
import type { Aim, Purpose } from './aim.ts';
import { AimLister } from './aims.ts';
import { BestFirst, type Workbench } from './best-first.ts';
import { Heap } from './heap.ts';
import { Heuristic } from './heuristic.ts';
import { Mover } from './moves.ts';
import type { Appraisal, Appraiser } from './promise.ts';
import { Successors } from './successors.ts';
import { Supply } from './supply.ts';

export interface RoundTask {
  readonly first: Board;
  readonly physics: Physics;
  readonly appraiser: Appraiser;
  readonly style: Style;
  readonly breadth: Breadth;
  /** The aims of the first position, kept from round to round. */
  readonly firstAims: Map<Breadth, readonly Aim[]>;
  /** Only an escape before this clock time of the board is of interest. */
  readonly limit: () => number;
  /** By the walls left, when the best escape so far had got that far. */
  readonly pace: readonly number[] | undefined;
  /** The first moves of the best escape, from which to look for a better end. */
  readonly opening: readonly number[] | undefined;
  /** Cells at which a guide's pieces explode. */
  readonly guided: ReadonlySet<number>;
  /** Tries to finish from a stage by the guide. */
  readonly finish: (board: Board) => readonly number[] | undefined;
  readonly noise: Random | undefined;
  readonly nodes: number;
  readonly bytes: number;
  readonly onWork: (nodes: number) => void;
}

/** A position just after a blast, from which aims are listed afresh. */
interface Stage {
  readonly board: Board;
  readonly moves: readonly number[];
  readonly appraisal: Appraisal;
  /** The ranks that it loses to the stages of its class that came first. */
  readonly handicap: number;
}

/** One aim of one stage, and the work that it has had. */
interface Attempt {
  readonly stage: Stage;
  readonly purpose: Purpose;
  rank: number;
  search?: BestFirst;
  nodes: number;
  fruitlessNodes: number;
}

const NODE_BYTES = 64;
const BYTES_PER_CELL_OF_STAGE = 80;
const CELLS_BETWEEN_PAUSES = 40_000;

/**
 * Shares the work between all the aims of all the stages found so far. Each rank halves a share, so
 * progress and material kept come first, yet a wrong wall costs only its share.
 */
export class Round {
  private readonly queue = new Heap<Stage | Attempt>();
  private readonly bench: Workbench;
  private readonly work: WorkList;
  /** By class and by looks: how many stages there have been, and the earliest. */
  private readonly met = new Map<number, { count: number; clock: number }>();
  /** The work that has gone into reaching each class. */
  private readonly classNodes = new Map<number, number>();
  /** By the walls left, the soonest arrival that any aim has promised. */
  private readonly soonest: number[] = [];
  private nodes = 0;
  private bytes = 0;

  constructor(private readonly task: RoundTask) {
    const { first, style } = task;
    const mover = new Mover(first);
    this.work = new WorkList(first.floor.size * 4);
    const heuristic = new Heuristic(mover, style, this.work);
    this.bench = { mover, heuristic, style, successors: new Successors(mover, heuristic, style) };
  }

  /** Yields each escape, and null as a pause. */
  *run(): Generator<Command[] | null, void> {
    const { task, queue } = this;
    this.addStage([]);
    if (task.opening) {
      this.met.clear();
      for (const move of task.opening) this.bench.mover.play(move);
      this.addStage(task.opening);
    }
    for (let next; this.nodes < task.nodes && this.bytes < task.bytes && (next = queue.take());) {
      if (!('purpose' in next)) yield* this.open(next);
      // Its class may have had more work since it joined the queue.
      else if (this.keyOf(next) > queue.least + 0.5) this.requeue(next);
      else yield* this.takeTurn(next);
    }
  }

  /** Queues the mover's position, unless enough like it have come first. Returns its class. */
  private addStage(moves: readonly number[]): number {
    const { mover } = this.bench;
    const { clock } = mover.board;
    mover.forecast();
    const appraisal = this.task.appraiser.appraise(mover.after);
    const count = (key: number) => {
      const before = this.met.get(key) ?? { count: 0, clock: Infinity };
      this.met.set(key, { count: before.count + 1, clock: Math.min(clock, before.clock) });
      return clock + (this.task.pace ? 0 : SHARE.soonerSeconds) < before.clock ? 1 : before.count + 1;
    };
    const lookalikes = count(appraisal.looksKey);
    if (lookalikes > MOST.lookalikes || appraisal.walls === Infinity) return appraisal.classKey;
    const handicap = SHARE.sibling * Math.log2(count(appraisal.classKey) * lookalikes);
    const stage = { board: mover.board.clone(), moves, appraisal, handicap };
    this.bytes += mover.board.floor.size * 4;
    this.queue.add(
      stage,
      (this.task.pace ? appraisal.walls * SHARE.carefulWall - 2 : appraisal.rank) +
        handicap +
        this.lateness(clock, appraisal.walls) +
        Math.log2(SHARE.stageNodes),
    );
    return appraisal.classKey;
  }

  private lateness(clock: number, walls: number): number {
    const { pace, limit } = this.task;
    const due = Math.min(pace?.[Math.min(walls, pace.length - 1)] ?? 0, this.soonest[walls] ?? Infinity);
    if (pace) return Math.max(-SHARE.mostEarly, (clock - due) / SHARE.lateSecondsPerRank);
    return Math.max(0, clock + walls * this.task.style.secondsPerWall - limit()) / SHARE.shortSecondsPerRank;
  }

  private *open(stage: Stage): Generator<Command[] | null, void> {
    const { task } = this;
    const { mover, style } = this.bench;
    if (stage.board.clock >= task.limit()) return;
    const rest = stage.moves.length > 0 ? task.finish(stage.board) : undefined;
    if (rest) yield mover.spell(task.first, [...stage.moves, ...rest]);
    mover.board.copy(stage.board);
    mover.forecast();
    const quiet = mover.after.clone();
    if (stage.board.litCells.length === 0 && hasTooFewPieces(quiet, task.physics)) return;

    const supply = new Supply(quiet, style, this.work);
    const [detours, { donutCells }] = [supply.makeDetours(), supply];
    yield null;
    const isFirst = stage.moves.length === 0;
    const listed = isFirst ? task.firstAims.get(task.breadth) : undefined;
    const aims = listed ?? (yield* new AimLister(supply, task.appraiser, task.breadth).list());
    if (isFirst) task.firstAims.set(task.breadth, aims);
    for (const aim of aims) {
      if (task.pace && aim.trigger === 'nothing') continue;
      const donutPrice = aim.outcome.walls > 0 ? style.donutPrice : style.lastDonutPrice;
      const noise = task.noise?.uniform(0, task.pace ? SHARE.carefulNoise : SHARE.noise) ?? 0;
      const own = task.pace ? this.carefulRank(aim, stage) : aim.rank;
      const rank = own + stage.handicap + noise + (this.isGuided(aim) ? SHARE.guided : 0);
      this.requeue({
        stage,
        purpose: { aim, detours, donutCells, donutPrice, allowances: [] },
        rank,
        nodes: 0,
        fruitlessNodes: 0,
      });
    }
    this.bytes += quiet.floor.size * BYTES_PER_CELL_OF_STAGE;
    this.count(SHARE.stageNodes);
  }

  /** Once there is an escape, time decides between the aims that make progress. */
  private carefulRank({ outcome, rank }: Aim, { appraisal }: Stage): number {
    const progress = outcome.walls < appraisal.walls || outcome.walls === 0 ? 0 : SHARE.aimless;
    return progress + outcome.walls * SHARE.carefulWall + SHARE.carefulPromise * (rank - appraisal.rank);
  }

  private dueOf({ outcome: { walls } }: Aim): number {
    const { pace, limit } = this.task;
    if (!pace) return Infinity;
    return walls === 0 ? limit() : (pace[walls] || limit()) + PRUNING.slack;
  }

  private isGuided({ trigger, deliveries }: Aim): boolean {
    return trigger === 'mass' && deliveries.slice(-2).every(({ to }) => this.task.guided.has(to));
  }

  private keyOf({ rank, nodes, fruitlessNodes, stage, purpose: { aim }, search }: Attempt): number {
    const used = SHARE.firstNodes + fruitlessNodes + SHARE.fruitfulWork * nodes;
    const usedByClass = 1 + (this.classNodes.get(aim.outcome.classKey) ?? 0) / SHARE.firstClassNodes;
    const arrival = stage.board.clock + (search?.firstEstimate ?? SHARE.roughShare * aim.cost);
    const effort = Math.log2(used) + SHARE.classEffort * Math.log2(usedByClass);
    return rank + effort + this.lateness(arrival, aim.outcome.walls);
  }

  private requeue(attempt: Attempt): void {
    this.queue.add(attempt, this.keyOf(attempt));
  }

  private *takeTurn(attempt: Attempt): Generator<Command[] | null, void> {
    const { task, bench } = this;
    const { stage, purpose } = attempt;
    const isNew = !attempt.search;
    const search = (attempt.search ??= new BestFirst(bench, stage.board, purpose));
    const turn = isNew ? 1 : Math.min(SHARE.longestTurn, SHARE.firstNodes + attempt.nodes / 2);
    const sizeBefore = search.size;
    let count = 0;
    for (let isOver = false; count < turn && !isOver;) {
      const { closest } = search;
      const step = search.expand(task.limit(), this.dueOf(purpose.aim));
      if (step === 'exhausted') {
        this.count(count);
        return;
      }
      attempt.fruitlessNodes = search.closest < closest ? 0 : attempt.fruitlessNodes + 1;
      if (step !== 'more') {
        const moves = [...stage.moves, ...search.movesPlayed()];
        isOver =
          step === 'escape' || this.addStage(moves) === purpose.aim.outcome.classKey || search.hasMetAim;
        if (step === 'escape') yield bench.mover.spell(task.first, moves);
        if (isOver) attempt.rank += task.pace && step === 'escape' ? SHARE.improvement : SHARE.success;
      }
      if ((++count * stage.board.floor.size) % CELLS_BETWEEN_PAUSES < stage.board.floor.size) yield null;
    }
    if (isNew) {
      const { walls } = purpose.aim.outcome;
      const arrival = stage.board.clock + search.firstEstimate + SHARE.leadSeconds;
      if (search.firstEstimate > 0) this.soonest[walls] = Math.min(this.soonest[walls] ?? Infinity, arrival);
      if (!task.pace) attempt.rank += (search.firstEstimate - purpose.aim.cost) / SHARE.secondsPerRank;
    }
    attempt.nodes += count;
    const { classKey } = purpose.aim.outcome;
    this.classNodes.set(classKey, (this.classNodes.get(classKey) ?? 0) + count);
    this.bytes += (search.size - sizeBefore) * NODE_BYTES;
    this.count(count);
    this.requeue(attempt);
    yield null;
  }

  private count(nodes: number): void {
    this.nodes += nodes;
    this.task.onWork(nodes);
  }
}
