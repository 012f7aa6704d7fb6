import { breaks } from '@critical-mass/core';
import type { Board } from '../engine/board.ts';
import { cellOfItem, codeOfItem } from '../engine/floor.ts';
import { VERB_BITS } from '../engine/traits.ts';
import { groundWhere, NEVER } from '../tables/distances.ts';
import { Deliveries } from './deliveries.ts';
import { strengthOf, type Physics } from './physics.ts';
import type { Survey } from './survey.ts';

/** What donuts can still do in a tame room where nothing else is lit. */
export class DonutReach {
  /**
   * To drop a donut and pick it up again is no better than keeping it, so the search may leave every
   * lit donut alone, provided that it dropped them all itself.
   */
  readonly dropsAreFinal: boolean;
  /** By code, whether a donut can do anything that is not ruled out to an item, or to what it may become. */
  private readonly isWorthHitting: readonly boolean[];
  private readonly deliveries: Deliveries;

  constructor(
    private readonly board: Board,
    private readonly physics: Physics,
  ) {
    this.dropsAreFinal =
      physics.isTame && board.litCells.every((cell) => board.kindAt(cell) !== physics.donut);
    const { floor } = board;
    const { traits } = floor;
    const mayHit = (code: number) =>
      breaks(strengthOf(physics.donut), traits.kinds[code]?.durability ?? null) &&
      traits.allows(code, traits.becomes[code] ? VERB_BITS.turned : VERB_BITS.destroyed);
    this.isWorthHitting = traits.kinds.map((_, code) => traits.formsOf(code).some(mayHit));
    const ground = groundWhere(floor, (cell) => !physics.isPermanent(board.kindAt(cell)));
    this.deliveries = new Deliveries(floor, physics, ground);
  }

  /** Whether the last donut will hit nothing, so that keeping it would have been as good. */
  isWasted(survey: Survey): boolean {
    if (!survey.targets || !this.isLastLit(survey)) return false;
    for (const target of survey.targets) if (this.canBring(target)) return false;
    return true;
  }

  /** The least time until a donut turns a piece. */
  secondsToTurn(survey: Survey, piece: number): number {
    const { board, physics } = this;
    const kind = board.floor.traits.kinds[codeOfItem(piece)];
    if (!kind?.becomes || !breaks(strengthOf(physics.donut), kind.durability)) return NEVER;
    if (board.litCells.length === 0)
      return board.donuts + survey.donuts > 0 ? (physics.donut.fuse ?? 0) : NEVER;
    return this.isLastLit(survey) && !this.canBring(piece) ? NEVER : board.nextBlast() - board.clock;
  }

  private isLastLit(survey: Survey): boolean {
    const { board } = this;
    if (!this.dropsAreFinal || board.litCells.length !== 1 || board.donuts + survey.donuts > 0) return false;
    return board.kindAt(board.litCells[0] ?? 0) === this.physics.donut;
  }

  /** Whether an item could be within the blast of the one lit donut in time, to some purpose. */
  private canBring(item: number): boolean {
    const { board, physics } = this;
    const { floor } = board;
    const [cell, donut] = [cellOfItem(item), board.litCells[0] ?? 0];
    if (!this.isWorthHitting[board.codeAt(cell)]) return false;
    if (floor.distance(cell, donut) <= strengthOf(physics.donut)) return true;
    const kind = floor.traits.kinds[codeOfItem(item)];
    if (kind?.touch !== 'push') return false;
    const push = kind.criticalMass === null ? kind.seconds : physics.push;
    return this.deliveries.seconds(donut, cell, board.homer, push) <= board.dueAt(donut) - board.clock;
  }
}
