import type { GameEvent } from '@critical-mass/core';
import { beatsOf } from './beats.ts';

/** The room after a move, but with the pieces whose blast is not among the first `beats` still standing. */
export function rowsAt(rows: string[], events: readonly GameEvent[], beats: number): string[] {
  if (beats === Infinity) return rows;
  const { beatOf } = beatsOf(events);
  const glyphs = rows.map((row) => row.split(''));
  for (const event of events.toReversed()) {
    if (event.type !== 'exploded' && event.type !== 'destroyed' && event.type !== 'turned') continue;
    const row = glyphs[event.cell.y - 1];
    if (row && beatOf('by' in event ? event.by : event) >= beats)
      row[event.cell.x - 1] = event.item.kind.glyph;
  }
  return glyphs.map((row) => row.join(''));
}
