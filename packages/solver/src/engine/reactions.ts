import type { Board } from './board.ts';
import { VERB_BITS, type Traits } from './traits.ts';

/** Past this strength, it is quicker to go through the items not yet hit than the cells in range. */
const WIDE_BLAST = 12;

export interface Blast {
  readonly cell: number;
  readonly code: number;
  readonly at: number;
}

/** Steps 3 to 6 of a second: what lights, explodes and annihilates. */
export class Reactions {
  isRuledOut = false;
  /** Every blast since this was last emptied; null keeps no record. */
  blasts: Blast[] | null = null;
  /** Counts the explosions of anything but donuts. */
  massBlasts = 0;
  private readonly traits: Traits;
  /** A cell is marked when it holds the present `stamp`, so that no pass has to clear the marks. */
  private readonly marks: Float64Array;
  private stamp = 0;
  /** The cells that have gained an item in the present second. */
  private readonly arrivals: number[] = [];

  constructor(private readonly board: Board) {
    this.traits = board.floor.traits;
    this.marks = new Float64Array(board.floor.size);
  }

  get isPending(): boolean {
    return this.arrivals.length > 0;
  }

  arrive(cell: number): void {
    this.arrivals.push(cell);
  }

  note(code: number, verb: number): void {
    if ((this.traits.ruledOut[code] ?? 0) & verb) this.isRuledOut = true;
  }

  /** Ends a command. */
  take<Result>(result: Result): Result | 'ruled-out' {
    while (this.arrivals.pop() !== undefined);
    return this.isRuledOut ? 'ruled-out' : result;
  }

  /** Returns whether Homer was hit. */
  react(): boolean {
    this.ignite();
    const isBlast = this.board.nextBlast() <= this.board.clock;
    const isKilled = isBlast && this.explode();
    if (isBlast) this.ignite();
    this.annihilate();
    while (this.arrivals.pop() !== undefined);
    return isKilled;
  }

  private ignite(): void {
    const { board, marks, traits } = this;
    const stamp = ++this.stamp;
    for (const first of this.arrivals) {
      const plain = traits.plain[board.codeAt(first)] ?? 0;
      const criticalMass = traits.criticalMass[plain] ?? 0;
      if (criticalMass === 0 || marks[first] === stamp) continue;
      const group = [first];
      let due = board.clock + (traits.fuse[plain] ?? 0);
      marks[first] = stamp;
      for (const member of group) {
        due = Math.min(due, board.dueAt(member) || due);
        for (const offset of board.floor.offsets) {
          if (traits.plain[board.codeAt(member + offset)] !== plain || marks[member + offset] === stamp)
            continue;
          marks[member + offset] = stamp;
          group.push(member + offset);
        }
      }
      if (group.length < criticalMass) continue;
      for (const member of group) {
        if (board.dueAt(member) === due) continue;
        this.note(board.codeAt(member), VERB_BITS.lit);
        board.put(member, board.codeAt(member), due);
      }
    }
  }

  private explode(): boolean {
    const { board, marks, traits } = this;
    const { floor } = board;
    const stamp = ++this.stamp;
    const sources = board.litCells.filter((cell) => board.dueAt(cell) <= board.clock);
    const hits: number[] = [];
    let isKilled = false;
    let unhit: number[] | undefined;
    for (const source of sources) marks[source] = stamp;
    for (const source of sources) {
      const strength = traits.strength[board.codeAt(source)] ?? 0;
      isKilled ||=
        Math.max(floor.distance(source, board.homer), floor.world.rules.homerDurability) <= strength;
      if (strength > WIDE_BLAST) {
        unhit = (unhit ?? floor.cells).filter(
          (cell) => marks[cell] !== stamp && board.kindAt(cell)?.durability,
        );
      }
      for (const cell of unhit ?? floor.cellsWithin(source, strength)) {
        const code = board.codeAt(cell);
        if (marks[cell] === stamp || (traits.durability[code] ?? 0) > strength) continue;
        if (floor.distance(source, cell) > strength) continue;
        marks[cell] = stamp;
        (traits.chains[code] ? sources : hits).push(cell);
      }
    }
    for (const cell of sources) {
      const code = board.codeAt(cell);
      this.note(code, VERB_BITS.exploded);
      this.blasts?.push({ cell, code, at: board.clock });
      if (traits.plain[code] !== traits.donut) this.massBlasts++;
      board.put(cell, 0);
    }
    for (const cell of hits) {
      const code = board.codeAt(cell);
      const into = traits.becomes[code] ?? 0;
      this.note(code, into === 0 ? VERB_BITS.destroyed : VERB_BITS.turned);
      board.put(cell, into);
      if (into !== 0) this.arrivals.push(cell);
    }
    return isKilled;
  }

  private annihilate(): void {
    const { board } = this;
    const { offsets, stride } = board.floor;
    let starts: number[] | undefined;
    for (const cell of this.arrivals) {
      for (const offset of offsets) {
        if (this.isPair(cell, cell + offset)) (starts ??= []).push(Math.min(cell, cell + offset));
      }
    }
    for (const cell of starts?.sort((a, b) => a - b) ?? []) {
      const partner = this.isPair(cell, cell + 1) ? cell + 1 : cell + stride;
      if (!this.isPair(cell, partner)) continue;
      for (const each of [cell, partner]) {
        this.note(board.codeAt(each), VERB_BITS.annihilated);
        board.put(each, 0);
      }
    }
  }

  private isPair(a: number, b: number): boolean {
    const { layout } = this.board;
    return this.traits.annihilate(layout[a] ?? 0, layout[b] ?? 0);
  }
}
