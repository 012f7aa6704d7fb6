import type { Command } from '@critical-mass/core';
import { NO_BLAST, type Board } from '../engine/board.ts';
import type { Blast } from '../engine/reactions.ts';
import { COMMANDS, PackedRules, type Result } from '../engine/rules.ts';
import { Walks } from '../tables/walks.ts';

// A whole move is a walk of some steps over bare floor to a cell, and then one command. The walk ends
// before the next blast, so it needs no playing out. Steps beyond the shortest way are spent pacing.
const packMove = (cell: number, steps: number, command: number) => cell | (command << 13) | (steps << 16);
export const cellOfMove = (move: number) => move & 0x1fff;
export const commandOfMove = (move: number) => (move >> 13) & 7;
export const stepsOfMove = (move: number) => move >> 16;

export const NO_MOVE = -1;

/** Plays whole moves on one board, and says which are open to Homer. */
export class Mover {
  readonly board: Board;
  readonly rules: PackedRules;
  readonly walks: Walks;
  /** The board once its fuses have burnt down, after `forecast`. */
  after: Board;
  private readonly burner: PackedRules;
  private blasts: readonly Blast[] = [];

  constructor(first: Board) {
    this.board = this.after = first.clone();
    this.rules = new PackedRules(this.board);
    this.burner = new PackedRules(first.clone());
    this.walks = new Walks(first.floor);
  }

  play(move: number): Result {
    const { board } = this;
    board.homer = cellOfMove(move);
    board.clock += stepsOfMove(move) * board.floor.world.rules.stepTime;
    return this.rules.play(commandOfMove(move));
  }

  /** Returns false if the fuses, left alone, do something that is ruled out. */
  forecast(): boolean {
    const { board, burner } = this;
    if (board.litCells.length === 0) {
      this.after = board;
      return true;
    }
    this.after = burner.board.copy(board);
    const isAllowed = burner.burn();
    this.blasts = burner.reactions.blasts ?? [];
    return isAllowed;
  }

  /** How many pieces explode in the last `forecast`, donuts aside. */
  massBlastsAhead(): number {
    const { plain, donut } = this.board.floor.traits;
    return this.after === this.board ? 0 : this.blasts.filter(({ code }) => plain[code] !== donut).length;
  }

  /** Finds the cells that a walk can end on. */
  explore(): void {
    const { board } = this;
    // A donut that lights others does so in the second after its drop, which a walk must not skip.
    const isSettling = (board.floor.traits.criticalMass[board.codeAt(board.homer)] ?? 0) > 0;
    this.walks.explore(board, isSettling ? 0 : this.stepsBeforeBlast());
  }

  /** The move that walks straight to a cell and gives a command there. */
  direct(cell: number, command: number): number {
    return packMove(cell, this.walks.stepsTo(cell), command);
  }

  /** The same, with pacing, so that a push lands in the second of the next blast, or as soon as it can after it. */
  timed(cell: number, direction: number): number[] {
    const { board, walks } = this;
    const { traits, offsets, world } = board.floor;
    const seconds = traits.seconds[board.codeAt(cell + (offsets[direction] ?? 0))] ?? 0;
    const shortest = walks.stepsTo(cell);
    const least = Math.ceil((board.nextBlast() - board.clock - seconds) / world.rules.stepTime);
    const first = least + ((least - shortest) & 1);
    return (first === least ? [first, first + 2] : [first])
      .filter((steps) => steps > shortest && steps <= this.stepsBeforeBlast() && this.canPace(cell))
      .map((steps) => packMove(cell, steps, direction));
  }

  /** The move that lives through the next blast and ends on the cell of least cost. It needs `forecast` and `explore`. */
  sitOut(costAt: (cell: number) => number): number {
    const { board, walks } = this;
    const { offsets, world, isExit } = board.floor;
    const steps = this.stepsBeforeBlast();
    const landsInTime = board.clock + (steps + 1) * world.rules.stepTime === board.nextBlast();
    let [best, least] = [NO_MOVE, Infinity];
    for (let index = 0; index < walks.count; index++) {
      const cell = walks.cells[index] ?? 0;
      const spare = steps - walks.stepsTo(cell);
      if (spare % 2 !== 0 || (spare > 0 && board.codeAt(cell) !== 0)) continue;
      for (let direction = 0; direction < 4; direction++) {
        const end = cell + (offsets[direction] ?? 0);
        if (board.codeAt(end) !== 0 || isExit[end] === 1) continue;
        let cost = costAt(end);
        if (cost >= least) continue;
        cost += this.dangerAt(landsInTime ? end : cell);
        if (cost < least) [best, least] = [packMove(cell, steps, direction), cost];
      }
    }
    return best;
  }

  /** Every command of these moves, played from a position. */
  spell(first: Board, moves: readonly number[]): Command[] {
    const { board, walks } = this;
    const numbers: number[] = [];
    board.copy(first);
    for (const move of moves) {
      const cell = cellOfMove(move);
      walks.explore(board, stepsOfMove(move));
      numbers.push(...walks.pathTo(cell));
      const aside = this.asideOf(cell);
      for (let left = stepsOfMove(move) - walks.stepsTo(cell); left > 0; left -= 2)
        numbers.push(aside, aside ^ 1);
      numbers.push(commandOfMove(move));
      this.play(move);
    }
    return numbers.flatMap((number) => COMMANDS[number] ?? []);
  }

  private stepsBeforeBlast(): number {
    const { board } = this;
    const nextBlast = board.nextBlast();
    if (nextBlast === NO_BLAST) return board.floor.size;
    return Math.ceil((nextBlast - board.clock) / board.floor.world.rules.stepTime) - 1;
  }

  private asideOf(cell: number): number {
    const { board } = this;
    const { offsets, isExit } = board.floor;
    return offsets.findIndex((offset) => board.codeAt(cell + offset) === 0 && isExit[cell + offset] === 0);
  }

  private canPace(cell: number): boolean {
    return this.board.codeAt(cell) === 0 && this.asideOf(cell) >= 0;
  }

  /** Infinity where the next blast kills. A blast soon after it is only a reason to prefer another cell. */
  private dangerAt(cell: number): number {
    const { floor } = this.board;
    const first = this.blasts[0]?.at ?? 0;
    let danger = 0;
    for (const { cell: source, code, at } of this.blasts) {
      const strength = floor.traits.strength[code] ?? 0;
      const stepsToShelter = strength + 1 - floor.distance(source, cell);
      if (stepsToShelter <= 0 || strength < floor.world.rules.homerDurability) continue;
      if (at === first) return Infinity;
      if (at - first < (stepsToShelter + 2) * floor.world.rules.stepTime) danger += floor.size;
    }
    return danger;
  }
}
