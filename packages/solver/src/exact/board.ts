import { findItems, type Game, type Kind } from '@critical-mass/core';
import { cellOfItem, codeOfItem, fuseOfItem, packItem, type Floor } from './floor.ts';

/** A position that is changed in place. Its clock counts from when it was loaded. */
export class Board {
  /** The kind code of each unlit item. Kept apart from lit items, as it changes far less often. */
  readonly layout: Uint8Array;
  readonly layoutWords: Int32Array;
  readonly litCells: number[] = [];
  homer = 0;
  donuts = 0;
  clock = 0;
  layoutChanged = false;
  litChanged = false;
  private readonly litCodes: Uint8Array;
  private readonly dueTimes: Uint16Array;

  constructor(readonly floor: Floor) {
    this.layout = new Uint8Array(floor.size);
    this.layoutWords = new Int32Array(this.layout.buffer);
    this.litCodes = new Uint8Array(floor.size);
    this.dueTimes = new Uint16Array(floor.size);
  }

  static of(floor: Floor, game: Game): Board {
    const board = new Board(floor);
    for (const { cell, item } of findItems(game, () => true)) {
      const due = item.explodesAt === null ? 0 : item.explodesAt - game.time;
      board.put(floor.indexOf(cell), floor.kinds.indexOf(item.kind), due);
    }
    board.homer = floor.indexOf(game.homer);
    board.donuts = game.donuts;
    return board;
  }

  codeAt(cell: number): number {
    return (this.layout[cell] ?? 0) | (this.litCodes[cell] ?? 0);
  }

  kindAt(cell: number): Kind | undefined {
    return this.floor.kinds[this.codeAt(cell)];
  }

  /** When the item on a cell explodes; 0 if it is not lit. */
  dueAt(cell: number): number {
    return this.dueTimes[cell] ?? 0;
  }

  nextBlast(): number {
    let earliest = 0xffff;
    for (const cell of this.litCells) earliest = Math.min(earliest, this.dueAt(cell));
    return earliest;
  }

  put(cell: number, code: number, due = 0): void {
    const wasLit = this.dueAt(cell) > 0;
    if (wasLit && due === 0) {
      const last = this.litCells.pop() ?? cell;
      if (last !== cell) this.litCells[this.litCells.indexOf(cell)] = last;
    } else if (!wasLit && due > 0) this.litCells.push(cell);
    if (wasLit || due > 0) this.litChanged = true;
    const unlit = due > 0 ? 0 : code;
    if (this.layout[cell] !== unlit) this.layoutChanged = true;
    this.layout[cell] = unlit;
    this.litCodes[cell] = due > 0 ? code : 0;
    this.dueTimes[cell] = due;
  }

  /** Writes the lit items, packed and in a fixed order, and returns how many there are. */
  packLit(into: Int32Array): number {
    let count = 0;
    for (const cell of this.litCells) {
      into[count++] = packItem(cell, this.codeAt(cell), this.dueAt(cell) - this.clock);
    }
    if (count > 1) into.subarray(0, count).sort();
    return count;
  }

  loadLit(items: Int32Array, count: number): void {
    for (let cell = this.litCells.pop(); cell !== undefined; cell = this.litCells.pop()) {
      this.litCodes[cell] = this.dueTimes[cell] = 0;
    }
    for (let index = 0; index < count; index++) {
      const item = items[index] ?? 0;
      const cell = cellOfItem(item);
      this.litCells.push(cell);
      this.litCodes[cell] = codeOfItem(item);
      this.dueTimes[cell] = fuseOfItem(item);
    }
    this.litChanged = false;
  }
}
