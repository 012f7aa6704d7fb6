import type { Command } from '@critical-mass/core';
import type { Board } from '../engine/board.ts';
import { hasTooFewPieces } from '../proofs/material.ts';
import type { Physics } from '../proofs/physics.ts';
import { WorkList } from '../tables/walks.ts';
import { SHARE, type Breadth } from '../tuning.ts';
import type { Aim, Purpose } from './aims/aim.ts';
import { AimLister } from './aims/lister.ts';
import { BestFirst, type Workbench } from './best-first.ts';
import { Heap } from './heap.ts';
import { Heuristic } from './heuristic/heuristic.ts';
import { Mover } from './moves.ts';
import type { Appraisal, Appraiser } from './aims/promise.ts';
import { Shares, type Effort, type Expectations } from './shares.ts';
import { Successors } from './successors.ts';
import { Supply } from './aims/supply.ts';

export interface RoundTask extends Expectations {
  readonly first: Board;
  readonly physics: Physics;
  readonly appraiser: Appraiser;
  readonly breadth: Breadth;
  /** The aims of the first position, kept from round to round. */
  readonly firstAims: Map<Breadth, readonly Aim[]>;
  /** The first moves of the best escape, from which to look for a better end. */
  readonly opening: readonly number[] | undefined;
  /** Tries to finish from a stage by the guide. */
  readonly finish: ((board: Board) => Generator<null, readonly number[] | undefined>) | undefined;
  readonly nodes: number;
  readonly bytes: number;
  readonly onWork: (nodes: number) => void;
}

/** A position just after a blast, from which aims are listed afresh. */
interface Stage {
  readonly board: Board;
  readonly moves: readonly number[];
  readonly appraisal: Appraisal;
  readonly handicap: number;
}

/** One aim of one stage. */
interface Attempt extends Effort {
  readonly stage: Stage;
  readonly purpose: Purpose;
  search?: BestFirst;
}

/** What things take of the heap, with the room that their arrays keep spare. */
const BYTES = { node: 120, attempt: 1500, cellOfBoard: 4, cellOfOpenStage: 80 };
const CELLS_BETWEEN_PAUSES = 40_000;

/** Searches all the aims of all the stages found so far, in turns. */
export class Round {
  private readonly queue = new Heap<Stage | Attempt>();
  private readonly shares: Shares;
  private readonly bench: Workbench;
  private readonly work: WorkList;
  private nodes = 0;
  private bytes = 0;

  constructor(private readonly task: RoundTask) {
    const { first, style } = task;
    const mover = new Mover(first);
    this.shares = new Shares(task);
    this.work = new WorkList(first.floor.size * 4);
    const heuristic = new Heuristic(mover, style, this.work);
    this.bench = { mover, heuristic, style, successors: new Successors(mover, heuristic, style) };
  }

  /** Yields each escape, and null as a pause. */
  *run(): Generator<Command[] | null, void> {
    const { task, queue } = this;
    this.addStage([]);
    if (task.opening) {
      this.shares.forgetStages();
      for (const move of task.opening) this.bench.mover.play(move);
      this.addStage(task.opening);
    }
    for (let next; this.nodes < task.nodes && this.bytes < task.bytes && (next = queue.take());) {
      if (!('purpose' in next)) yield* this.open(next);
      // Its class may have had more work since it joined the queue.
      else if (this.keyOf(next) > queue.least + SHARE.tolerance) this.requeue(next);
      else yield* this.takeTurn(next);
    }
  }

  /** Queues the mover's position, unless enough like it have come first. Returns its class. */
  private addStage(moves: readonly number[]): number {
    const { shares } = this;
    const { mover } = this.bench;
    const { clock, floor } = mover.board;
    mover.forecast();
    const appraisal = this.task.appraiser.appraise(mover.after);
    const handicap = shares.handicapOf(appraisal, clock);
    if (handicap < Infinity) {
      const stage = { board: mover.board.clone(), moves, appraisal, handicap };
      this.queue.add(stage, shares.keyOfStage(appraisal, clock) + handicap);
      this.bytes += floor.size * BYTES.cellOfBoard;
    }
    return appraisal.classKey;
  }

  /** Lists a stage's aims, and queues an attempt at each. */
  private *open(stage: Stage): Generator<Command[] | null, void> {
    const { task } = this;
    const { mover, style } = this.bench;
    const isFirst = stage.moves.length === 0;
    if (stage.board.clock >= task.limit()) return;
    const rest = task.finish && !isFirst ? yield* task.finish(stage.board) : undefined;
    if (rest) yield mover.spell(task.first, [...stage.moves, ...rest]);
    if (hasTooFewPieces(stage.board, task.physics)) return;
    mover.board.copy(stage.board);
    mover.forecast();
    const supply = new Supply(mover.after.clone(), style, this.work);
    const [detours, { donutCells }] = [supply.makeDetours(), supply];
    yield null;

    const listed = isFirst ? task.firstAims.get(task.breadth) : undefined;
    const aims = listed ?? (yield* new AimLister(supply, task.appraiser, task.breadth).list());
    if (isFirst) task.firstAims.set(task.breadth, aims);
    for (const aim of aims) {
      if (task.pace && aim.trigger === 'nothing') continue;
      const donutPrice = aim.outcome.walls > 0 ? style.donutPrice : style.lastDonutPrice;
      const purpose = { aim, detours, donutCells, donutPrice, allowances: [] };
      const rank = this.shares.rankOf(aim, stage.appraisal) + stage.handicap;
      this.requeue({ stage, purpose, rank, nodes: 0, fruitlessNodes: 0 });
    }
    this.bytes += stage.board.floor.size * BYTES.cellOfOpenStage + aims.length * BYTES.attempt;
    this.count(SHARE.stageNodes);
  }

  private keyOf(attempt: Attempt): number {
    const { stage, purpose, search } = attempt;
    const arrival = stage.board.clock + (search?.firstEstimate ?? SHARE.roughShare * purpose.aim.cost);
    return this.shares.keyOfAim(purpose.aim, attempt, arrival);
  }

  private requeue(attempt: Attempt): void {
    this.queue.add(attempt, this.keyOf(attempt));
  }

  /** A first turn only evaluates the aim. Later ones grow with the work that it has had. */
  private *takeTurn(attempt: Attempt): Generator<Command[] | null, void> {
    const { task, bench, shares } = this;
    const { stage, purpose } = attempt;
    const { aim } = purpose;
    const { size: cells } = stage.board.floor;
    const isNew = !attempt.search;
    const search = (attempt.search ??= new BestFirst(bench, stage.board, purpose));
    const turn = isNew ? 1 : Math.min(SHARE.longestTurn, SHARE.firstNodes + attempt.nodes / 2);
    const sizeBefore = search.size;
    let count = 0;
    for (let isOver = false; count < turn && !isOver;) {
      const { closest } = search;
      const step = search.expand(task.limit(), shares.dueOf(aim));
      if (step === 'exhausted') {
        this.count(count);
        return;
      }
      attempt.fruitlessNodes = search.closest < closest ? 0 : attempt.fruitlessNodes + 1;
      if (step !== 'more') {
        const moves = [...stage.moves, ...search.movesPlayed()];
        isOver = step === 'escape' || this.addStage(moves) === aim.outcome.classKey || search.hasMetAim;
        if (step === 'escape') yield bench.mover.spell(task.first, moves);
        if (isOver) attempt.rank += task.pace && step === 'escape' ? SHARE.improvement : SHARE.success;
      }
      if ((++count * cells) % CELLS_BETWEEN_PAUSES < cells) yield null;
    }
    if (isNew && search.firstEstimate > 0) shares.expect(aim, stage.board.clock + search.firstEstimate);
    if (isNew && !task.pace) attempt.rank += (search.firstEstimate - aim.cost) / SHARE.secondsPerRank;
    attempt.nodes += count;
    shares.charge(aim, count);
    this.bytes += (search.size - sizeBefore) * BYTES.node;
    this.count(count);
    this.requeue(attempt);
    yield null;
  }

  private count(nodes: number): void {
    this.nodes += nodes;
    this.task.onWork(nodes);
  }
}
