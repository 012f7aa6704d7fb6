import type { Cell, Setup } from '@critical-mass/core';

/** One cell of a room, drawn anew. */
export interface Change {
  readonly cell: Cell;
  readonly glyph: string;
}

export function changed({ rows, rules, kinds }: Setup, { cell: { x, y }, glyph }: Change): Setup {
  const row = rows[y - 1] ?? '';
  return { rows: rows.with(y - 1, row.slice(0, x - 1) + glyph + row.slice(x)), rules, kinds };
}

export const withTimeLimit = (setup: Setup, timeLimit: number): Setup => ({
  ...setup,
  rules: { ...setup.rules, timeLimit },
});
