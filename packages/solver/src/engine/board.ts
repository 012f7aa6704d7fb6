import { findItems, type Game, type Kind } from '@critical-mass/core';
import { cellOfItem, codeOfItem, fuseOfItem, packItem, type Floor } from './floor.ts';

/** What `nextBlast` gives when nothing is lit. */
export const NO_BLAST = 0xffff;

/** Scatters a number over 30 bits, which the runtime keeps as a small integer. */
export function scatter(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  return Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 2;
}

/** The Zobrist key of an item on a cell. */
export const keyOf = (cell: number, code: number) => (code === 0 ? 0 : scatter(packItem(cell, code)));

/** A position that is changed in place. Its clock counts from when it was loaded. */
export class Board {
  readonly codes: Uint8Array;
  /** The codes of the unlit items alone, which change far less often than the fuses. */
  readonly layout: Uint8Array;
  readonly layoutWords: Int32Array;
  readonly litCells: number[] = [];
  homer = 0;
  donuts = 0;
  clock = 0;
  /** A hash of the items that `put` has placed. */
  itemsHash = 0;
  layoutChanged = false;
  litChanged = false;
  private readonly bytes: Uint8Array;
  private readonly dueTimes: Uint16Array;

  constructor(readonly floor: Floor) {
    this.bytes = new Uint8Array(floor.size * 2);
    this.layout = this.bytes.subarray(0, floor.size);
    this.codes = this.bytes.subarray(floor.size);
    this.layoutWords = new Int32Array(this.bytes.buffer, 0, floor.size / 4);
    this.dueTimes = new Uint16Array(floor.size);
  }

  static of(floor: Floor, game: Game): Board {
    const board = new Board(floor);
    for (const { cell, item } of findItems(game, () => true)) {
      const due = item.explodesAt === null ? 0 : item.explodesAt - game.time;
      board.put(floor.indexOf(cell), floor.traits.codeOf(item), due);
    }
    board.homer = floor.indexOf(game.homer);
    board.donuts = game.donuts;
    return board;
  }

  /** Copying a board back is how the searches undo their moves. */
  copy(from: Board): this {
    const { litCells, dueTimes } = this;
    for (let cell = litCells.pop(); cell !== undefined; cell = litCells.pop()) dueTimes[cell] = 0;
    for (const cell of from.litCells) {
      litCells.push(cell);
      dueTimes[cell] = from.dueAt(cell);
    }
    this.bytes.set(from.bytes);
    this.homer = from.homer;
    this.donuts = from.donuts;
    this.clock = from.clock;
    this.itemsHash = from.itemsHash;
    return this;
  }

  clone(): Board {
    return new Board(this.floor).copy(this);
  }

  /** The clock is no part of it, as reaching a position earlier is never worse. */
  hash(): number {
    let hash = this.itemsHash ^ scatter(~(this.homer + (this.donuts << 13)));
    for (const cell of this.litCells) hash ^= scatter(packItem(cell, 0, this.dueAt(cell) - this.clock));
    return hash;
  }

  codeAt(cell: number): number {
    return this.codes[cell] ?? 0;
  }

  kindAt(cell: number): Kind | undefined {
    return this.floor.traits.kinds[this.codeAt(cell)];
  }

  touchAt(cell: number): number {
    return this.floor.traits.touch[this.codeAt(cell)] ?? 0;
  }

  /** When the item on a cell explodes; 0 if it is not lit. */
  dueAt(cell: number): number {
    return this.dueTimes[cell] ?? 0;
  }

  nextBlast(): number {
    let earliest = NO_BLAST;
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
    this.itemsHash ^= keyOf(cell, this.codeAt(cell)) ^ keyOf(cell, code);
    this.layout[cell] = unlit;
    this.codes[cell] = code;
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
      this.codes[cell] = this.layout[cell] ?? 0;
      this.dueTimes[cell] = 0;
    }
    for (let index = 0; index < count; index++) {
      const item = items[index] ?? 0;
      const cell = cellOfItem(item);
      this.litCells.push(cell);
      this.codes[cell] = codeOfItem(item);
      this.dueTimes[cell] = fuseOfItem(item);
    }
    this.litChanged = false;
  }
}
