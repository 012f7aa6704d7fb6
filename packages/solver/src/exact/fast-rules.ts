import { annihilateEachOther, breaks, DIRECTIONS, kindNamed, type Command } from '@critical-mass/core';
import type { Board } from './board.ts';

/** A command's number is its place here. */
export const COMMANDS: readonly Command[] = [...DIRECTIONS, 'drop'];
export const DROP = COMMANDS.indexOf('drop');

/** Past this strength, it is quicker to go through the items not yet hit than the cells in range. */
const WIDE_BLAST = 12;

export type Result = 'refused' | 'playing' | 'escaped' | 'killed';

/** The core's rules on a board, without events or the time limit. A property test holds the two equal. */
export class FastRules {
  private readonly donutCode: number;
  private readonly donutFuse: number;
  private readonly donutsIgnite: boolean;
  private readonly becomes: readonly number[];
  /** A cell is marked when it holds the present `stamp`, so that no pass has to clear the marks. */
  private readonly marks: Float64Array;
  private stamp = 0;
  /** The cells that have gained an item in the present second. */
  private arrivals: number[] = [];

  constructor(private readonly board: Board) {
    const { floor } = board;
    const donut = kindNamed(floor.world, 'donut');
    this.donutCode = floor.codeOf(donut.id);
    this.donutFuse = donut.fuse ?? 0;
    this.donutsIgnite = donut.criticalMass !== null;
    this.becomes = floor.kinds.map((kind) => floor.codeOf(kind?.becomes ?? null));
    this.marks = new Float64Array(floor.size);
  }

  play(command: number): Result {
    const { board } = this;
    if (command !== DROP) return this.move(board.floor.offsets[command] ?? 0);
    if (board.donuts === 0 || board.codeAt(board.homer) !== 0) return 'refused';
    board.donuts--;
    board.put(board.homer, this.donutCode, board.clock + this.donutFuse);
    return 'playing';
  }

  private move(offset: number): Result {
    const { board } = this;
    const { floor } = board;
    const next = board.homer + offset;
    if (!this.canEnter(next, offset)) return 'refused';
    const kind = board.kindAt(next);
    const endsAt =
      board.clock + (!kind || kind.touch === 'collect' ? floor.world.rules.stepTime : kind.seconds);
    const landsAt = kind?.touch === 'consume' ? board.clock + 1 : endsAt;
    if (this.donutsIgnite && board.codeAt(board.homer) !== 0) this.arrivals.push(board.homer);

    while (board.clock < endsAt) {
      const nextBlast = board.nextBlast();
      const nextStop = Math.min(board.clock < landsAt ? landsAt : endsAt, nextBlast);
      board.clock = this.arrivals.length > 0 ? board.clock + 1 : nextStop;
      if (board.clock === landsAt && this.canEnter(next, offset)) this.land(next, offset);
      const hasEscaped = floor.isExit[board.homer] === 1;
      const isKilled = !hasEscaped && (this.arrivals.length > 0 || nextBlast === board.clock) && this.react();
      if (this.arrivals.length > 0) this.arrivals = [];
      if (hasEscaped) return 'escaped';
      if (isKilled) return 'killed';
    }
    return 'playing';
  }

  private canEnter(cell: number, offset: number): boolean {
    const { board } = this;
    const touch = board.kindAt(cell)?.touch;
    if (touch !== 'push') return touch !== 'block';
    return board.floor.inside[cell + offset] === 1 && board.codeAt(cell + offset) === 0;
  }

  private land(cell: number, offset: number): void {
    const { board } = this;
    const kind = board.kindAt(cell);
    board.homer = cell;
    if (!kind) return;
    if (kind.touch === 'collect') board.donuts++;
    if (kind.touch === 'push') {
      board.put(cell + offset, board.codeAt(cell), board.dueAt(cell));
      this.arrivals.push(cell + offset);
    }
    board.put(cell, 0);
  }

  /** Returns whether Homer was hit. */
  private react(): boolean {
    this.ignite();
    const isBlast = this.board.nextBlast() <= this.board.clock;
    const isKilled = isBlast && this.explode();
    if (isBlast) this.ignite();
    this.annihilate();
    return isKilled;
  }

  private ignite(): void {
    const { board, marks } = this;
    const stamp = ++this.stamp;
    for (const first of this.arrivals) {
      const kind = board.kindAt(first);
      if (!kind?.criticalMass || marks[first] === stamp) continue;
      const code = board.codeAt(first);
      const group = [first];
      let due = board.clock + (kind.fuse ?? 0);
      marks[first] = stamp;
      for (const member of group) {
        due = Math.min(due, board.dueAt(member) || due);
        for (const offset of board.floor.offsets) {
          if (board.codeAt(member + offset) !== code || marks[member + offset] === stamp) continue;
          marks[member + offset] = stamp;
          group.push(member + offset);
        }
      }
      if (group.length >= kind.criticalMass) for (const member of group) board.put(member, code, due);
    }
  }

  private explode(): boolean {
    const { board, marks } = this;
    const { floor } = board;
    const stamp = ++this.stamp;
    const sources = board.litCells.filter((cell) => board.dueAt(cell) <= board.clock);
    const hits: number[] = [];
    let isKilled = false;
    let unhit: number[] | undefined;
    for (const source of sources) marks[source] = stamp;
    for (const source of sources) {
      const strength = board.kindAt(source)?.strength ?? 0;
      isKilled ||=
        Math.max(floor.distance(source, board.homer), floor.world.rules.homerDurability) <= strength;
      if (strength > WIDE_BLAST) {
        unhit = (unhit ?? floor.cells).filter(
          (cell) => marks[cell] !== stamp && board.kindAt(cell)?.durability,
        );
      }
      for (const cell of unhit ?? floor.cellsWithin(source, strength)) {
        const kind = board.kindAt(cell);
        if (!kind || marks[cell] === stamp || !breaks(strength, kind.durability)) continue;
        if (floor.distance(source, cell) > strength) continue;
        marks[cell] = stamp;
        (kind.chains ? sources : hits).push(cell);
      }
    }
    for (const source of sources) board.put(source, 0);
    for (const cell of hits) {
      const into = this.becomes[board.codeAt(cell)] ?? 0;
      board.put(cell, into);
      if (into !== 0) this.arrivals.push(cell);
    }
    return isKilled;
  }

  private annihilate(): void {
    const { board } = this;
    const { offsets, stride } = board.floor;
    const starts: number[] = [];
    for (const cell of this.arrivals) {
      for (const offset of offsets) {
        if (this.isPair(cell, cell + offset)) starts.push(Math.min(cell, cell + offset));
      }
    }
    if (starts.length === 0) return;
    for (const cell of starts.sort((a, b) => a - b)) {
      const partner = this.isPair(cell, cell + 1) ? cell + 1 : cell + stride;
      if (!this.isPair(cell, partner)) continue;
      board.put(cell, 0);
      board.put(partner, 0);
    }
  }

  private isPair(a: number, b: number): boolean {
    const { layout, floor } = this.board;
    const first = floor.kinds[layout[a] ?? 0];
    const second = floor.kinds[layout[b] ?? 0];
    return first !== undefined && second !== undefined && annihilateEachOther(first, second);
  }
}
