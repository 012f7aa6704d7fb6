import { DROP } from '../engine/rules.ts';
import { BLOCK, COLLECT, PUSH } from '../engine/traits.ts';
import { NEVER } from '../tables/distances.ts';
import { stanceOf } from '../tables/pushes.ts';
import { GUESS, type Style } from '../tuning.ts';
import type { Purpose } from './aims/aim.ts';
import type { Heuristic } from './heuristic/heuristic.ts';
import { NO_MOVE, stepsOfMove, type Mover } from './moves.ts';
import { isExplosive } from './aims/promise.ts';

/** Takes a move, and a guess at how much worse than the present position it leaves things. */
export type Offer = (move: number, guess: number) => void;

/** Lists the whole moves from the mover's position, just after the heuristic has looked at it. None is played. */
export class Successors {
  private readonly isBombed: Uint8Array;
  private pieces: readonly number[] = [];

  constructor(
    private readonly mover: Mover,
    private readonly heuristic: Heuristic,
    private readonly style: Style,
  ) {
    this.isBombed = new Uint8Array(mover.board.floor.size);
  }

  list(purpose: Purpose, pieces: readonly number[], estimate: number, offer: Offer): void {
    const { mover, heuristic, style } = this;
    const { board, walks, rules } = mover;
    const { offsets, isExit, traits } = board.floor;
    const { codes } = board;
    this.pieces = pieces;
    mover.explore();
    if (board.donuts > 0) this.isBombed.fill(0);
    for (let index = 0; index < walks.count; index++) {
      const cell = walks.cells[index] ?? 0;
      let hasTarget = false;
      for (let direction = 0; direction < 4; direction++) {
        const offset = offsets[direction] ?? 0;
        const code = codes[cell + offset] ?? 0;
        if (code === 0 && isExit[cell + offset] === 1) offer(mover.direct(cell, direction), -Infinity);
        if (code === 0) continue;
        hasTarget ||= (traits.durability[code] ?? 0) <= (traits.strength[traits.donut] ?? 0);
        if (traits.touch[code] !== BLOCK && rules.canEnter(cell + offset, offset))
          this.meet(cell, direction, estimate, offer);
      }
      if (board.donuts === 0 || codes[cell] !== 0) continue;
      let guess = hasTarget ? this.bomb(purpose, cell) : Infinity;
      if (cell === purpose.aim.trigger) guess = this.helpful(cell);
      else if (heuristic.plan.turnsInPassing(cell))
        guess = Math.min(guess, this.helpful(cell) + (style.isCareful ? 0 : GUESS.nextToHelpful));
      if (guess < Infinity) offer(mover.direct(cell, DROP), guess);
    }
    if (board.litCells.length === 0) return;
    const wait = heuristic.isWaiting
      ? GUESS.helpful
      : (style.timeWeight * (board.nextBlast() - board.clock)) / 2;
    const move = mover.sitOut(heuristic.costsToHeading());
    if (move !== NO_MOVE) offer(move, wait);
  }

  /** A push, a drink or a pick-up. */
  private meet(cell: number, direction: number, estimate: number, offer: Offer): void {
    const { mover, heuristic, style } = this;
    const { board } = mover;
    const { offsets, traits, world } = board.floor;
    const offset = offsets[direction] ?? 0;
    const item = cell + offset;
    const move = mover.direct(cell, direction);
    const seconds = traits.seconds[board.codeAt(item)] ?? 0;
    const index = this.pieces.indexOf(item);
    const afterPush = index < 0 ? undefined : heuristic.afterPush(index, stanceOf(item + offset, direction));
    if (afterPush !== undefined) {
      if (afterPush >= NEVER) return;
      const guess = (each: number) =>
        style.timeWeight * (stepsOfMove(each) * world.rules.stepTime + seconds) + afterPush - estimate;
      offer(move, guess(move));
      for (const timed of this.timedPushes(cell, direction)) offer(timed, guess(timed));
      return;
    }
    const isPush = board.touchAt(item) === PUSH;
    const isLitDonut = board.touchAt(item) === COLLECT && board.dueAt(item) > 0;
    const guess =
      this.isInTheWay(item) && !isLitDonut
        ? this.helpful(cell) + (isPush && heuristic.plan.uses(item + offset) ? GUESS.stillInTheWay : 0)
        : this.unhelpful(cell, item);
    offer(move, guess);
    if (isPush && isExplosive(traits, board.codeAt(item)))
      for (const timed of this.timedPushes(cell, direction)) offer(timed, guess);
  }

  /** The same push, put off until a blast that is about to hit its item, before or after it has moved. */
  private timedPushes(cell: number, direction: number): readonly number[] {
    const { mover } = this;
    const { litCells, floor } = mover.board;
    const offset = floor.offsets[direction] ?? 0;
    const isByBlast = (at: number) => litCells.some((lit) => floor.distance(lit, at) === 1);
    return isByBlast(cell + offset) || isByBlast(cell + 2 * offset) ? mover.timed(cell, direction) : [];
  }

  /** A donut next to something. An item that the plan has no quarrel with is tried from its nearest side only. */
  private bomb({ aim, donutPrice }: Purpose, cell: number): number {
    const { mover, isBombed, pieces } = this;
    const { board, after } = mover;
    const { offsets, traits } = board.floor;
    let guess = Infinity;
    for (const offset of offsets) {
      const item = cell + offset;
      const code = board.codeAt(item);
      if ((traits.durability[code] ?? 0) > (traits.strength[traits.donut] ?? 0)) continue;
      const wanted = pieces.includes(item) ? aim.deliveries[pieces.indexOf(item)]?.code : undefined;
      const isDoomed = after.codeAt(item) !== code;
      if (wanted !== undefined && wanted !== traits.plain[code] && !isDoomed)
        guess = Math.min(guess, this.helpful(cell));
      else if (board.dueAt(item) > 0) guess = Math.min(guess, this.helpful(cell) + GUESS.nextToHelpful);
      else if (wanted !== undefined || isDoomed) continue;
      else if (this.isInTheWay(item))
        guess = Math.min(guess, this.helpful(cell) + this.gainOfBlasting(item, donutPrice));
      else if (isBombed[item] === 0) guess = Math.min(guess, this.unhelpful(cell, item) + donutPrice);
      isBombed[item] = 1;
    }
    return guess;
  }

  /** The donut and some of its fuse, less the toll that it saves. */
  private gainOfBlasting(item: number, donutPrice: number): number {
    const { fuse, donut } = this.mover.board.floor.traits;
    const { waitShare, timeWeight } = this.style;
    return donutPrice + ((fuse[donut] ?? 0) * waitShare * timeWeight) / 2 - this.heuristic.tollAt(item);
  }

  private isInTheWay(item: number): boolean {
    const { board } = this.mover;
    const { plan } = this.heuristic;
    return plan.uses(item) || (plan.passes(item) && isExplosive(board.floor.traits, board.codeAt(item)));
  }

  /** The steps by which a visit to a cell lengthens the walk that the plan begins with. */
  private detour(cell: number): number {
    const { board, walks } = this.mover;
    const { heading } = this.heuristic;
    const straight = Math.max(walks.stepsTo(heading), board.floor.distance(board.homer, heading));
    const steps = walks.stepsTo(cell) + board.floor.distance(cell, heading) - straight;
    return Math.max(0, steps) * board.floor.world.rules.stepTime;
  }

  private helpful(cell: number): number {
    return GUESS.helpful + this.style.timeWeight * this.detour(cell);
  }

  private unhelpful(cell: number, item: number): number {
    const { board } = this.mover;
    const blocksHelp = board.floor.offsets.some(
      (offset) => board.touchAt(item + offset) === PUSH && this.heuristic.plan.uses(item + offset),
    );
    return (blocksHelp ? GUESS.nextToHelpful : GUESS.unhelpful) + this.detour(cell);
  }
}
