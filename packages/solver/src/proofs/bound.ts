import type { Board } from '../engine/board.ts';
import { cellOfItem } from '../engine/floor.ts';
import { groundWhere, NEVER, stepsTo } from '../tables/distances.ts';
import { DonutReach } from './donut-reach.ts';
import { MassBound } from './mass-bound.ts';
import { physicsOf, type Physics } from './physics.ts';
import { Surveyor, type Survey } from './survey.ts';

/** A lower bound on the time to escape, for a board's first position and any that follows from it. */
export class Bound {
  readonly physics: Physics;
  readonly stepsToExit: Int32Array;
  readonly masses: MassBound;
  private readonly donuts: DonutReach;
  private readonly surveyor: Surveyor;

  constructor(readonly board: Board) {
    const { floor } = board;
    const physics = physicsOf(board);
    const cleared = groundWhere(
      floor,
      (cell) => !floor.isExit[cell] && !physics.isPermanent(board.kindAt(cell)),
    );
    this.physics = physics;
    this.stepsToExit = stepsTo(floor, cleared, floor.exits);
    this.donuts = new DonutReach(board, physics);
    this.masses = new MassBound(board, physics, this.donuts, cleared);
    this.surveyor = new Surveyor(board, physics, this.masses.withoutWalls);
  }

  survey(): Survey {
    return this.surveyor.survey();
  }

  /** Builds the tables that make the bound closer, in a small room. */
  *sharpen(): Generator<null, void> {
    const { pieces, isOpen } = this.survey();
    if (!this.physics.isTame || isOpen || !pieces) return;
    yield* this.masses.sharpen(pieces.length + this.board.litCells.length);
  }

  /** Whether a move is sure to pick up a donut that Homer dropped. A blast before it lands may remove the donut. */
  takesBackDrop(direction: number): boolean {
    const { board } = this;
    const next = board.homer + (board.floor.offsets[direction] ?? 0);
    return (
      this.donuts.dropsAreFinal &&
      board.dueAt(next) > 0 &&
      board.kindAt(next) === this.physics.donut &&
      board.nextBlast() >= board.clock + board.floor.world.rules.stepTime
    );
  }

  /** Whether a position can be left out, because one with a donut kept in hand is as good. */
  wastesDonut(survey: Survey): boolean {
    return this.donuts.isWasted(survey);
  }

  /** At least `NEVER` for a position that is lost. Moves that take back a drop are not counted on. */
  secondsLeft(survey: Survey): number {
    const { board, physics } = this;
    const walk = this.secondsToWalk(this.stepsToExit);
    if (!physics.isTame) return walk;
    for (const cell of board.litCells) {
      if (board.kindAt(cell) === physics.donut) continue;
      return survey.isOpen ? walk : Math.max(walk, this.secondsWhileLit(survey));
    }
    if (survey.isOpen) return survey.finalSteps ? this.secondsToWalk(survey.finalSteps) : walk;
    return Math.max(walk, this.masses.secondsLeft(survey));
  }

  private secondsToWalk(stepsToExit: Int32Array): number {
    const steps = stepsToExit[this.board.homer] ?? NEVER;
    return steps >= NEVER ? NEVER : (steps - 1) * this.physics.step + 1;
  }

  /** Lit pieces explode where they stand, so one is by a door already or another mass must follow. */
  private secondsWhileLit({ pieces }: Survey): number {
    const { board, physics } = this;
    const { toDoor } = this.masses.withoutWalls;
    let spare = pieces?.length ?? NEVER;
    let isByDoor = pieces?.some((piece) => toDoor[cellOfItem(piece)] === 0) ?? true;
    // A donut may turn pieces into a mass with a shorter fuse than any that is burning.
    const firstTurning = Math.min(board.nextBlast() - board.clock, physics.donut.fuse ?? 0);
    let soonest = physics.turns ? firstTurning + physics.fuse : NEVER;
    for (const cell of board.litCells) {
      const kind = board.kindAt(cell);
      if (kind === physics.donut) continue;
      soonest = Math.min(soonest, board.dueAt(cell) - board.clock);
      isByDoor ||= toDoor[cell] === 0;
      if (kind?.becomes) spare++;
    }
    return isByDoor || spare >= 2 ? soonest + 1 : NEVER;
  }
}
