import type { Board } from '../engine/board.ts';
import { cellOfItem, codeOfItem } from '../engine/floor.ts';
import { groundWhere, NEVER, type Ground } from '../tables/distances.ts';
import type { DonutReach } from './donut-reach.ts';
import { Meetings } from './meetings.ts';
import { PairCosts } from './pair-costs.ts';
import type { Physics } from './physics.ts';
import type { Survey } from './survey.ts';

const MOST_MEETING_CELLS = 256;

/**
 * The bound for a tame room whose doors are shut and whose pieces are unlit. Either the first mass
 * to explode breaks a door, with every wall still standing, or a later one does, with other pieces.
 */
export class MassBound {
  readonly withWalls: PairCosts;
  readonly withoutWalls: PairCosts;
  /** The fewest pieces that can make two masses, one after the other. */
  readonly piecesForTwo: number;
  private readonly standing: Ground;
  /** By kind code, whether some other kind turns into it. */
  private readonly isProduct: readonly boolean[];
  private meetings: Meetings | undefined;

  constructor(
    private readonly board: Board,
    private readonly physics: Physics,
    private readonly donuts: DonutReach,
    cleared: Ground,
  ) {
    const { floor } = board;
    this.standing = groundWhere(floor, (cell) => !physics.isWall(board.kindAt(cell)));
    this.withWalls = new PairCosts(floor, physics, this.standing, physics.lightsMidPush);
    this.withoutWalls = new PairCosts(floor, physics, cleared, physics.turns);
    this.piecesForTwo = physics.lightsMidPush ? 3 : 4;
    this.isProduct = floor.traits.kinds.map((kind) =>
      physics.fissile.some(({ becomes }) => becomes === kind?.id),
    );
  }

  *sharpen(pieceCount: number): Generator<null, void> {
    const { floor } = this.board;
    yield* this.withWalls.tabulate();
    if (pieceCount < this.piecesForTwo) return;
    yield* this.withoutWalls.tabulate();
    if (floor.size <= MOST_MEETING_CELLS) this.meetings = new Meetings(floor, this.standing);
  }

  secondsLeft(survey: Survey): number {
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
        if (asFirst < least) {
          const asTheyAre = this.areAlike(pieces, a, b)
            ? asFirst + this.secondsForThird(survey, a, b)
            : NEVER;
          least = Math.min(least, asTheyAre, Math.max(asFirst, this.secondsIfTurned(survey, a, b)));
        }
        if (pieces.length < this.piecesForTwo) continue;
        const asLater = withoutWalls.seconds(cellOfItem(a), cellOfItem(b), homer);
        if (asLater < least) least = Math.min(least, asLater + this.secondsForOtherMass(survey, a, b));
      }
    }
    return least;
  }

  /** Whether the two are of one kind, of which there could be enough for a mass. */
  private areAlike(pieces: readonly number[], a: number, b: number): boolean {
    const code = codeOfItem(a);
    if (code !== codeOfItem(b)) return false;
    let missing = this.board.floor.traits.kinds[code]?.criticalMass ?? 0;
    for (const piece of pieces) if (codeOfItem(piece) === code) missing--;
    return missing <= 0 || this.isProduct[code] === true;
  }

  /** The least time to escape if the pair must wait for donuts to turn it into another kind. */
  private secondsIfTurned(survey: Survey, a: number, b: number): number {
    const turnA = this.donuts.secondsToTurn(survey, a);
    const turnB = this.donuts.secondsToTurn(survey, b);
    // With a third piece, the turned one could join a mass that is already burning.
    const fuse = survey.pieces?.length === 2 ? this.physics.fuse : 0;
    return (codeOfItem(a) === codeOfItem(b) ? Math.max(turnA, turnB) : Math.min(turnA, turnB)) + fuse + 1;
  }

  /** What it adds to bring up a third piece, for a kind that needs one. */
  private secondsForThird(survey: Survey, a: number, b: number): number {
    const code = codeOfItem(a);
    const needsThird = (this.board.floor.traits.kinds[code]?.criticalMass ?? 0) > 2 && !this.isProduct[code];
    if (!needsThird || this.physics.lightsMidPush || !survey.wallsIntact) return 0;
    let pushes = NEVER;
    for (const c of survey.pieces ?? []) {
      if (c === a || c === b || codeOfItem(c) !== code) continue;
      pushes = Math.min(pushes, this.withWalls.toThird[cellOfItem(c)] ?? 0);
    }
    return this.secondsAddedBy(pushes);
  }

  /** What it adds to bring two other pieces together first. */
  private secondsForOtherMass(survey: Survey, a: number, b: number): number {
    if (this.physics.lightsMidPush) return 0;
    const { floor } = this.board;
    const pieces = survey.pieces ?? [];
    const meetings = survey.wallsIntact ? this.meetings : undefined;
    let pushes = NEVER;
    for (const c of pieces) {
      if (c === a || c === b) continue;
      for (const d of pieces) {
        if (d <= c || d === a || d === b) continue;
        if (!this.areAlike(pieces, c, d) && this.secondsIfTurned(survey, c, d) >= NEVER) continue;
        const code = codeOfItem(c);
        const gap = floor.distance(cellOfItem(c), cellOfItem(d));
        // One of the pair may join these two, and be put out again by a donut that turns it.
        const mayBridge = code === codeOfItem(d) && (code === codeOfItem(a) || code === codeOfItem(b));
        if (mayBridge && floor.traits.kinds[code]?.becomes) pushes = Math.min(pushes, Math.max(0, gap - 2));
        else pushes = Math.min(pushes, meetings?.pushes(cellOfItem(c), cellOfItem(d)) ?? gap - 1);
      }
    }
    return this.secondsAddedBy(pushes);
  }

  /** A pair's own cost may already count each push of another piece as one of Homer's steps. */
  private secondsAddedBy(pushes: number): number {
    return pushes >= NEVER ? NEVER : pushes * (this.physics.push - this.physics.step);
  }
}
