import { keyOf, scatter, type Board } from '../../engine/board.ts';
import type { WorkList } from '../../tables/walks.ts';
import { MOST, type Style } from '../../tuning.ts';
import type { Purpose } from '../aims/aim.ts';
import { Field, type Scratch } from './field.ts';

/** The fields of the purpose in hand, by layout. Most moves push the aim's own pieces, and so need no new one. */
export class FieldCache {
  private readonly fields = new Map<number, Field>();
  private readonly pool: Field[] = [];
  private readonly scratch: Scratch;
  private purpose: Purpose | undefined;

  constructor(
    first: Board,
    private readonly style: Style,
    private readonly work: WorkList,
  ) {
    const { size } = first.floor;
    this.scratch = { board: first.clone(), tolls: new Int32Array(size), pieceTolls: new Int32Array(size) };
  }

  fieldFor(purpose: Purpose, board: Board, pieces: readonly number[], spare: number): Field {
    const { fields, pool } = this;
    if (purpose !== this.purpose) fields.clear();
    this.purpose = purpose;
    const spareDonuts = Math.max(0, Math.min(MOST.spareDonuts, spare));
    let key = board.itemsHash ^ scatter(spareDonuts + (MOST.spareDonuts + 1) * pieces.length + 1);
    for (const cell of pieces) key ^= keyOf(cell, board.codeAt(cell));
    let field = fields.get(key);
    if (!field) {
      if (fields.size * board.floor.size > MOST.fieldCells) fields.clear();
      field = pool[fields.size] ??= new Field(board, this.work, this.scratch);
      field.reset(board, pieces, { ...purpose, style: this.style, spareDonuts });
      fields.set(key, field);
    }
    return field;
  }
}
