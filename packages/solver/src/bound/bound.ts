import type { Board } from '../exact/board.ts';
import { cellOfItem, codeOfItem } from '../exact/floor.ts';
import { groundWhere, NEVER, stepsTo } from './distances.ts';
import { DonutReach } from './donut-reach.ts';
import { PairCosts } from './pair-costs.ts';
import { physicsOf, type Physics } from './physics.ts';
import { Surveyor, type Survey } from './survey.ts';

/** A lower bound on the time to escape, for a board's first position and any that follows from it. */
export class Bound {
  readonly physics: Physics;
  readonly stepsToExit: Int32Array;
  /** For the first mass to explode, before which every wall stands. */
  readonly withWalls: PairCosts;
  readonly withoutWalls: PairCosts;
  /** The fewest pieces that can make two masses, one after the other. */
  readonly piecesForTwo: number;
  private readonly donuts: DonutReach;
  private readonly surveyor: Surveyor;

  constructor(readonly board: Board) {
    const { floor } = board;
    const physics = physicsOf(board);
    const standing = groundWhere(floor, (cell) => !physics.isWall(board.kindAt(cell)));
    const cleared = groundWhere(
      floor,
      (cell) => !floor.isExit[cell] && !physics.isPermanent(board.kindAt(cell)),
    );
    this.physics = physics;
    this.stepsToExit = stepsTo(floor, cleared, floor.exits);
    this.withWalls = new PairCosts(floor, physics, standing, physics.lightsMidPush);
    this.withoutWalls = new PairCosts(floor, physics, cleared, physics.turns);
    this.piecesForTwo = physics.lightsMidPush ? 3 : 4;
    this.donuts = new DonutReach(board, physics);
    this.surveyor = new Surveyor(board, physics, this.withoutWalls);
  }

  survey(): Survey {
    return this.surveyor.survey();
  }

  /** Builds the tables that make the bound closer, in a small room. */
  *sharpen(): Generator<null, void> {
    const { pieces, isOpen } = this.survey();
    if (!this.physics.isTame || isOpen || !pieces) return;
    yield* this.withWalls.tabulate();
    if (pieces.length + this.board.litCells.length >= this.piecesForTwo) yield* this.withoutWalls.tabulate();
  }

  takesBackDrop(direction: number): boolean {
    const { board } = this;
    const next = board.homer + (board.floor.offsets[direction] ?? 0);
    return this.donuts.dropsAreFinal && board.dueAt(next) > 0 && board.kindAt(next) === this.physics.donut;
  }

  /** At least `NEVER` for a position that is lost, or that no best escape needs. */
  secondsLeft(survey: Survey): number {
    const { board, physics } = this;
    const walk = this.secondsToWalk(this.stepsToExit);
    if (!physics.isTame) return walk;
    for (const cell of board.litCells) {
      if (board.kindAt(cell) === physics.donut) continue;
      return survey.isOpen ? walk : Math.max(walk, this.secondsWhileLit(survey));
    }
    if (this.donuts.isWasted(survey)) return NEVER;
    if (survey.isOpen) return survey.finalSteps ? this.secondsToWalk(survey.finalSteps) : walk;
    return Math.max(walk, this.secondsByPair(survey));
  }

  private secondsToWalk(stepsToExit: Int32Array): number {
    const steps = stepsToExit[this.board.homer] ?? NEVER;
    return steps >= NEVER ? NEVER : (steps - 1) * this.physics.step + 1;
  }

  /** Lit pieces explode where they stand, so one is by a door already or another mass must follow. */
  private secondsWhileLit({ pieces }: Survey): number {
    const { board, physics } = this;
    const { toDoor } = this.withoutWalls;
    let spare = pieces?.length ?? NEVER;
    let isByDoor = pieces?.some((piece) => toDoor[cellOfItem(piece)] === 0) ?? true;
    let soonest = NEVER;
    for (const cell of board.litCells) {
      const kind = board.kindAt(cell);
      if (kind === physics.donut) continue;
      soonest = Math.min(soonest, board.dueAt(cell) - board.clock);
      isByDoor ||= toDoor[cell] === 0;
      if (kind?.becomes) spare++;
    }
    return isByDoor || spare >= 2 ? soonest + 1 : NEVER;
  }

  private secondsByPair(survey: Survey): number {
    const { physics, withoutWalls } = this;
    const { pieces, pushes } = survey;
    if (!pieces) return pushes >= NEVER ? NEVER : pushes * physics.push + withoutWalls.finish;
    const { homer } = this.board;
    const first = survey.wallsIntact ? this.withWalls : withoutWalls;
    let least = NEVER;
    for (let i = 1; i < pieces.length; i++) {
      for (let j = 0; j < i; j++) {
        const a = pieces[i] ?? 0;
        const b = pieces[j] ?? 0;
        const asFirst = first.seconds(cellOfItem(a), cellOfItem(b), homer);
        if (asFirst < least) least = Math.min(least, Math.max(asFirst, this.secondsToMatch(survey, a, b)));
        if (pieces.length < this.piecesForTwo) continue;
        const asLater = withoutWalls.seconds(cellOfItem(a), cellOfItem(b), homer);
        if (asLater < least) least = Math.min(least, asLater + this.secondsForOtherMass(pieces, a, b));
      }
    }
    return least;
  }

  /** The least time to escape if the pair must wait for donuts to make it a mass of one kind. */
  private secondsToMatch(survey: Survey, a: number, b: number): number {
    const { physics, donuts } = this;
    const pieces = survey.pieces ?? [];
    const isAlike = codeOfItem(a) === codeOfItem(b);
    if (isAlike && this.hasMassOf(pieces, codeOfItem(a))) return 0;
    const turnA = donuts.secondsToTurn(survey, a);
    const turnB = donuts.secondsToTurn(survey, b);
    // With a third piece, the turned one could join a mass that is already burning.
    const fuse = pieces.length === 2 ? physics.fuse : 0;
    return (isAlike ? Math.max(turnA, turnB) : Math.min(turnA, turnB)) + fuse + 1;
  }

  private hasMassOf(pieces: readonly number[], code: number): boolean {
    const { kinds } = this.board.floor;
    let missing = kinds[code]?.criticalMass ?? 0;
    for (const piece of pieces) if (codeOfItem(piece) === code) missing--;
    return missing <= 0 || this.physics.fissile.some((kind) => kind.becomes === kinds[code]?.id);
  }

  /** What it adds to bring two other pieces together first. The pair's cost has each push as a step. */
  private secondsForOtherMass(pieces: readonly number[], a: number, b: number): number {
    const { physics } = this;
    if (physics.lightsMidPush) return 0;
    let gap = NEVER;
    for (const c of pieces) {
      if (c === a || c === b) continue;
      for (const d of pieces) {
        if (d <= c || d === a || d === b) continue;
        gap = Math.min(gap, this.board.floor.distance(cellOfItem(c), cellOfItem(d)));
      }
    }
    // The piece between the two may be one of the pair, if a donut turns it and so puts it out.
    const pushes = Math.max(0, gap - (physics.turns ? 2 : 1));
    return pushes * (physics.push - physics.step);
  }
}
