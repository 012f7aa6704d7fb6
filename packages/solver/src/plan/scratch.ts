import { findItems, type Game } from '@critical-mass/core';
import { Board as Cells } from '../exact/board.ts';
import { COMMANDS, FastRules } from '../exact/fast-rules.ts';
import { Floor } from '../exact/floor.ts';
import { mix } from './board.ts';

/** Something that a burning fuse will remove or change. */
export interface Loss {
  readonly spot: number;
  readonly time: number;
  /** Of its own blast; 0 if it gives none. */
  readonly strength: number;
}

const RIGHT = COMMANDS.indexOf('right');
/** Kinds that turn into each other could keep a room burning for a very long time. */
const MOST_EXPLOSIONS = 8;

/** A room on which commands are tried and taken back. Its clock counts from the game it was made of. */
export class Scratch extends Cells {
  readonly rules = new FastRules(this);
  /** Stands for every difference from the game. */
  hash = 0;
  /** The spot, old code and old fuse of each change. */
  private readonly journal: number[] = [];

  constructor(game: Game) {
    super(new Floor(game.world));
    for (const { cell, item } of findItems(game, () => true)) {
      const due = item.explodesAt === null ? 0 : item.explodesAt - game.time;
      super.put(this.floor.indexOf(cell), this.floor.kinds.indexOf(item.kind), due);
    }
    this.homer = this.floor.indexOf(game.homer);
    this.donuts = game.donuts;
  }

  get mark(): number {
    return this.journal.length;
  }

  override put(spot: number, code: number, due = 0): void {
    this.journal.push(spot, this.codeAt(spot), this.dueAt(spot));
    this.write(spot, code, due);
  }

  undoTo(mark: number): void {
    const { journal } = this;
    while (journal.length > mark) {
      const due = journal.pop() ?? 0;
      const code = journal.pop() ?? 0;
      this.write(journal.pop() ?? 0, code, due);
    }
  }

  /** The spot, code and fuse of each cell that differs from the game. */
  changes(): number[] {
    const { journal } = this;
    const changes: number[] = [];
    for (let at = 0; at < journal.length; at += 3) {
      const spot = journal[at] ?? 0;
      let first = 0;
      while (journal[first] !== spot) first += 3;
      const code = this.codeAt(spot);
      const due = this.dueAt(spot);
      if (first === at && (code !== journal[at + 1] || due !== journal[at + 2]))
        changes.push(spot, code, due);
    }
    return changes;
  }

  load(changes: readonly number[]): void {
    this.undoTo(0);
    for (let at = 0; at < changes.length; at += 3) {
      this.put(changes[at] ?? 0, changes[at + 1] ?? 0, changes[at + 2]);
    }
  }

  /** Lets the fuses burn down while Homer paces in the margin. */
  burn(): Loss[] {
    const { journal, floor } = this;
    const losses: Loss[] = [];
    for (let count = 0; count < MOST_EXPLOSIONS && this.litCells.length > 0; count++) {
      const { mark } = this;
      const time = this.nextBlast();
      this.homer = 0;
      this.clock = time - floor.world.rules.stepTime;
      this.rules.play(RIGHT);
      for (let at = mark; at < journal.length; at += 3) {
        const kind = floor.kinds[journal[at + 1] ?? 0];
        const strength = kind?.chains || journal[at + 2] === time ? (kind?.strength ?? 0) : 0;
        losses.push({ spot: journal[at] ?? 0, time, strength });
      }
    }
    return losses;
  }

  private write(spot: number, code: number, due: number): void {
    const seed = mix(1, spot);
    this.hash ^= mix(mix(seed, this.codeAt(spot)), this.dueAt(spot)) ^ mix(mix(seed, code), due);
    super.put(spot, code, due);
  }
}
