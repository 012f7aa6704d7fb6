import { DIRECTIONS, type Command } from '@critical-mass/core';
import { NO_BLAST, type Board } from './board.ts';
import { Reactions } from './reactions.ts';
import { BLOCK, COLLECT, CONSUME, EMPTY, PUSH, VERB_BITS } from './traits.ts';

/** A command's number is its place here. */
export const COMMANDS: readonly Command[] = [...DIRECTIONS, 'drop'];
export const DROP = COMMANDS.indexOf('drop');

/** Kinds that turn into each other could go on lighting for a very long time. */
const MOST_BLASTS_FORECAST = 64;

export type Result = 'refused' | 'playing' | 'escaped' | 'killed' | 'ruled-out';

/** The core's rules on a board, without events or the time limit. A property test holds the two equal. */
export class PackedRules {
  readonly reactions: Reactions;

  constructor(readonly board: Board) {
    this.reactions = new Reactions(board);
  }

  play(command: number): Result {
    const { board, reactions } = this;
    reactions.isRuledOut = false;
    const result = command === DROP ? this.drop() : this.move(board.floor.offsets[command] ?? 0);
    return reactions.take(result);
  }

  canEnter(cell: number, offset: number): boolean {
    const { board } = this;
    const touch = board.touchAt(cell);
    if (touch !== PUSH) return touch !== BLOCK;
    return board.floor.inside[cell + offset] === 1 && board.codeAt(cell + offset) === 0;
  }

  /**
   * Lets every fuse burn down with nothing moved, after the cells in `placed` have gained their items.
   * Returns false if that does something that is ruled out. Homer comes to no harm.
   */
  burn(placed: readonly number[] = []): boolean {
    const { board, reactions } = this;
    reactions.isRuledOut = false;
    reactions.blasts = [];
    for (const cell of placed) reactions.arrive(cell);
    this.noticeDrop();
    for (let count = 0; count < MOST_BLASTS_FORECAST; count++) {
      const next = reactions.isPending ? board.clock + 1 : board.nextBlast();
      if (next >= NO_BLAST) break;
      board.clock = next;
      reactions.react();
    }
    return reactions.take('playing') === 'playing';
  }

  private drop(): Result {
    const { board } = this;
    const { donut, fuse } = board.floor.traits;
    if (board.donuts === 0 || board.codeAt(board.homer) !== 0) return 'refused';
    board.donuts--;
    board.put(board.homer, donut, board.clock + (fuse[donut] ?? 0));
    this.reactions.note(donut, VERB_BITS.dropped);
    return 'playing';
  }

  /** A donut just dropped counts towards a critical mass only in the next second. */
  private noticeDrop(): void {
    const { board } = this;
    if (board.floor.traits.criticalMass[board.codeAt(board.homer)]) this.reactions.arrive(board.homer);
  }

  private move(offset: number): Result {
    const { board, reactions } = this;
    const { floor } = board;
    const next = board.homer + offset;
    if (!this.canEnter(next, offset)) return 'refused';
    const code = board.codeAt(next);
    const endsAt =
      board.clock + (code === 0 ? floor.world.rules.stepTime : (floor.traits.seconds[code] ?? 0));
    const landsAt = board.touchAt(next) === CONSUME ? board.clock + 1 : endsAt;
    this.noticeDrop();

    while (board.clock < endsAt) {
      const nextBlast = board.nextBlast();
      const nextStop = Math.min(board.clock < landsAt ? landsAt : endsAt, nextBlast);
      board.clock = reactions.isPending ? board.clock + 1 : nextStop;
      if (board.clock === landsAt && this.canEnter(next, offset)) this.land(next, offset);
      if (floor.isExit[board.homer] === 1) return 'escaped';
      if ((reactions.isPending || nextBlast === board.clock) && reactions.react()) return 'killed';
    }
    return 'playing';
  }

  private land(cell: number, offset: number): void {
    const { board, reactions } = this;
    const [code, touch] = [board.codeAt(cell), board.touchAt(cell)];
    board.homer = cell;
    if (touch === EMPTY) return;
    if (touch === PUSH) {
      board.put(cell + offset, code, board.dueAt(cell));
      reactions.arrive(cell + offset);
      reactions.note(code, VERB_BITS.pushed);
    } else if (touch === COLLECT) {
      board.donuts++;
      reactions.note(code, VERB_BITS.collected);
    } else reactions.note(code, VERB_BITS.consumed);
    board.put(cell, 0);
  }
}
