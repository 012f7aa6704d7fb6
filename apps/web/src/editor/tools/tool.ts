import { HOMER, type Cell } from '@critical-mass/core';
import type { Effect, Selection } from '../model/effect.ts';
import { Sheet } from '../model/sheet.ts';

export interface Mirror {
  readonly leftRight: boolean;
  readonly topBottom: boolean;
}

/** A gesture so far, whichever device makes it. Its cells may lie outside the room. */
export interface Stroke {
  readonly rows: readonly string[];
  readonly glyph: string;
  readonly mirror: Mirror;
  readonly selection: Selection | null;
  /** Set if it has hold of the selection wherever it began. */
  readonly isHolding?: boolean;
  readonly from: Cell;
  readonly to: Cell;
  /** Every cell that it has crossed, with no gaps. */
  readonly path: readonly Cell[];
}

/** Gives what the room would be if the gesture ended now. The same call previews it and commits it. */
export type Tool = (stroke: Stroke) => Effect;

/** Puts the stroke's glyph on the cells, and on their mirror images. */
export function paint({ rows, glyph, mirror }: Stroke, cells: readonly Cell[]): Effect {
  const sheet = new Sheet(rows);
  const { width, height } = sheet.size;
  // There is one Homer: he goes to the end of the stroke, and leaves no trail of erased pieces.
  if (glyph === HOMER) cells.slice(-1).forEach((cell) => sheet.put(cell, HOMER));
  else {
    for (const { x, y } of cells) {
      for (const across of mirror.leftRight ? [x, width + 1 - x] : [x]) {
        for (const down of mirror.topBottom ? [y, height + 1 - y] : [y])
          sheet.put({ x: across, y: down }, glyph);
      }
    }
  }
  return sheet.result();
}
