import { FLOOR, HOMER, OUTER_WALL } from '@critical-mass/core';
import { newDraft, type Draft } from './draft.ts';
import { isSokoban, type Sokoban } from './find-sokoban.ts';
import { LIMITS, SIDE } from './limits.ts';
import type { Guess, Proposal } from './proposal.ts';
import { sokobanHeadings } from './sokoban-headings.ts';

const CRATE = '$';
const GLYPHS: Record<string, string> = { '#': OUTER_WALL, $: CRATE, '*': CRATE, '@': HOMER, '+': HOMER };

/** The walls, crates and player of each board, each on its own cell. Null if no board fits a room. */
export function fromSokoban(sokoban: Sokoban): Proposal | null {
  const headings = sokobanHeadings(sokoban);
  const fitting = sokoban.boards
    .map((board, index) => ({ ...headings.levels[index], rows: withoutMargin(board.rows) }))
    .filter(({ rows }) => rows.length <= SIDE.max && rows.every((row) => row.length <= SIDE.max));
  if (fitting.length === 0) return null;
  const blank = newDraft();
  const kept = fitting.slice(0, LIMITS.levels);
  const levels = kept.map((board): Draft => ({ ...blank, ...board, rows: toRoom(board.rows) }));

  const wallsIn = (rooms: readonly { rows: readonly string[] }[]) =>
    rooms.reduce((sum, { rows }) => sum + rows.join('').split(OUTER_WALL).length, 0);
  const place = {};
  const [tooLarge, tooMany] = [sokoban.boards.length - fitting.length, fitting.length - kept.length];
  const hasNotes = sokoban.after.length > 0 || sokoban.boards.some((board) => board.before.length > 0);
  const guesses: (Guess | false)[] = [
    { type: 'goals-to-floor', place },
    wallsIn(levels) > wallsIn(kept) && { type: 'outside-to-wall', place },
    { type: 'no-door-yet', place },
    hasNotes && { type: 'notes-left-out', place },
    ...kept.map(
      ({ title = '', rows }, index): Guess | false =>
        !isSokoban(rows) && { type: 'odd-board', place: { level: { number: index + 1, title } } },
    ),
    tooLarge > 0 && { type: 'too-large-left-out', count: tooLarge, place },
    tooMany > 0 && { type: 'too-many-left-out', count: tooMany, place },
  ];
  return {
    content: { pack: sokoban.boards.length > 1 ? headings.pack : null, levels },
    guesses: guesses.filter((guess) => guess !== false),
  };
}

function withoutMargin(rows: readonly string[]): string[] {
  const filled = rows.slice(0, rows.findLastIndex((row) => row.trim() !== '') + 1);
  const indents = filled.map((row) => row.search(/\S/)).filter((indent) => indent >= 0);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return filled.map((row) => row.slice(margin).trimEnd());
}

function toRoom(board: readonly string[]): string[] {
  const width = Math.max(SIDE.min, ...board.map((row) => row.length));
  const height = Math.max(SIDE.min, board.length);
  const cells = Array.from({ length: height }, (_, top) => Array.from((board[top] ?? '').padEnd(width)));
  const outside = outsideOf(cells);
  return cells.map((row, top) =>
    row.map((cell, left) => GLYPHS[cell] ?? (outside.has(top * width + left) ? OUTER_WALL : FLOOR)).join(''),
  );
}

/** The blank cells beyond the walls, by index. If the walls leak, none: the maze itself would be filled. */
function outsideOf(cells: readonly string[][]): Set<number> {
  const flat = cells.flat();
  const width = cells[0]?.length ?? 0;
  const isEdge = (at: number) => at < width || at >= flat.length - width || (at + 1) % width < 2;
  const outside = new Set([...flat.keys()].filter((at) => isEdge(at) && flat[at] === ' '));
  for (const at of outside) {
    const beside = [at - width, at + width, at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1];
    for (const next of beside) {
      if (flat[next] === ' ') outside.add(next);
      else if (/[@+$.]/.test(flat[next] ?? '')) return new Set();
    }
  }
  return outside;
}
