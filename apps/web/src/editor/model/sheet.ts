import {
  DOOR,
  findCells,
  FLOOR,
  HOMER,
  isCorner,
  isInside,
  isOnBorder,
  OUTER_WALL,
  sameCell,
  sizeOfRows,
  type Cell,
  type Size,
} from '@critical-mass/core';

/** Why an edit did less than was asked, or more. */
export type Note =
  | 'homer-stays'
  | 'last-door'
  | 'border'
  | 'door-on-border'
  | 'no-fit'
  | 'cropped'
  | 'homer-moved'
  | 'idea-lost';

/**
 * A working copy of the rows. Every tool writes through `put`, which is the one place that keeps
 * the border a wall, doors on it, and Homer and the last door in the room.
 */
export class Sheet {
  readonly size: Size;
  private readonly before: readonly string[];
  private readonly changed = new Map<number, string[]>();
  private homers: Cell[];
  private doors: number;
  private refusal: Note | undefined;

  constructor(rows: readonly string[]) {
    this.before = rows;
    this.size = sizeOfRows(rows);
    this.homers = findCells(rows, (glyph) => glyph === HOMER);
    this.doors = findCells(rows, (glyph) => glyph === DOOR).filter((cell) => this.isDoorway(cell)).length;
  }

  at({ x, y }: Cell): string | undefined {
    return (this.changed.get(y) ?? this.before[y - 1])?.[x - 1];
  }

  /** Returns false if the cell is outside the room, or cannot take the glyph. */
  put(cell: Cell, wanted: string): boolean {
    if (!isInside(this.size, cell)) return false;
    const glyph = wanted === FLOOR && isOnBorder(this.size, cell) ? OUTER_WALL : wanted;
    const old = this.at(cell);
    if (old === glyph && glyph !== HOMER) return true;
    const refusal = this.refusalOf(cell, old, glyph);
    if (refusal) {
      // Brushing the border is the least surprising refusal, so any other is told first.
      if (this.refusal === undefined || this.refusal === 'border') this.refusal = refusal;
      return false;
    }
    if (glyph === HOMER) {
      for (const other of this.homers) this.write(other, isOnBorder(this.size, other) ? OUTER_WALL : FLOOR);
      this.homers = [cell];
    } else if (old === HOMER) this.homers = this.homers.filter((other) => !sameCell(other, cell));
    if (this.isDoorway(cell)) this.doors += Number(glyph === DOOR) - Number(old === DOOR);
    this.write(cell, glyph);
    return true;
  }

  result(): { rows: string[]; note: Note | undefined } {
    return {
      rows: this.before.map((row, top) => this.changed.get(top + 1)?.join('') ?? row),
      note: this.refusal,
    };
  }

  private refusalOf(cell: Cell, old: string | undefined, glyph: string): Note | undefined {
    if (glyph === DOOR && !this.isDoorway(cell)) return 'door-on-border';
    if (glyph !== DOOR && glyph !== OUTER_WALL && isOnBorder(this.size, cell)) return 'border';
    if (old === HOMER && glyph !== HOMER && this.homers.length === 1) return 'homer-stays';
    return old === DOOR && this.isDoorway(cell) && this.doors === 1 ? 'last-door' : undefined;
  }

  private isDoorway(cell: Cell): boolean {
    return isOnBorder(this.size, cell) && !isCorner(this.size, cell);
  }

  private write({ x, y }: Cell, glyph: string): void {
    const row = this.changed.get(y) ?? Array.from(this.before[y - 1] ?? '');
    row[x - 1] = glyph;
    this.changed.set(y, row);
  }
}
