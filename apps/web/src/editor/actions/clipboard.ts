import { DOOR, FLOOR, HOMER, OUTER_WALL, type Kind } from '@critical-mass/core';
import { findSokoban, makeTextRoom, normaliseRow, SIDE, unwrap } from '@critical-mass/level';
import { openInput } from '../../open/open-input.ts';
import { toast } from '@critical-mass/ui/toast.ts';
import { currentWords } from '../../words/workshop.ts';
import type { Editor } from '../model/editor.ts';
import { clipOf, erase, lay } from '../model/selection.ts';

/** Stands in for the system's clipboard where the browser keeps that from the page. */
let lastCopied = '';
let isCopying = false;

/** A paste can overtake the copy before it, which reaches the system's clipboard a moment after its keys. */
export const latestOr = (pasted: string | undefined) => (isCopying ? lastCopied : pasted);

/** The selection as text rows, or the whole room when nothing is selected. */
export function copyText(editor: Editor, { cut }: { cut: boolean }): string {
  const { selection } = editor.state;
  const { rows } = editor.draft;
  lastCopied = makeTextRoom({ ...editor.draft, rows: selection ? clipOf(rows, selection) : rows });
  if (cut && selection) editor.apply(erase(rows, selection));
  else editor.set({ deed: { type: 'copied' } });
  return lastCopied;
}

/** Safari sends no copy or cut event unless text is selected, so the event is relied on only then, or over plain http. */
export const copiesNatively = () => !window.isSecureContext || Boolean(window.getSelection()?.toString());

export async function copyToClipboard(editor: Editor, options: { cut: boolean }): Promise<void> {
  const text = copyText(editor, options);
  try {
    isCopying = true;
    await navigator.clipboard.writeText(text);
  } catch {
    toast(currentWords().editor.copiedHereOnly);
  } finally {
    isCopying = false;
  }
}

export async function pasteFromClipboard(editor: Editor): Promise<void> {
  let text = lastCopied;
  try {
    text = (await navigator.clipboard.readText()) || text;
  } catch {
    // The last copy made here will do.
  }
  if (text === '') toast(currentWords().editor.nothingToPaste);
  else pasteText(editor, text);
}

/** Part of a room is laid at the cursor. Anything else opens beside this room, never over it. */
export function pasteText(editor: Editor, text: string): void {
  const clip = readClip(text, editor.draft.kinds);
  if (!clip) {
    void openInput(text);
    return;
  }
  const { selection, cursor, pointing } = editor.state;
  editor.choose('select');
  editor.apply(lay(editor.draft.rows, clip, pointing ? cursor : (selection ?? cursor)));
}

export function readClip(text: string, kinds: readonly Kind[]): string[] | null {
  if (text.length > 4 * SIDE.max ** 2) return null;
  // Laid into this room, its goals would pass for floor.
  if (text !== lastCopied && findSokoban(unwrap(text))) return null;
  const lines = unwrap(text)
    .replace(/^(?: *\n)+|(?:\n *)+$/g, '')
    .split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/[^ ]/)));
  const cellsOf = (line: string) =>
    text.includes('\t')
      ? line
          .split('\t')
          .map((cell) => cell.trim() || FLOOR)
          .join('')
      : line.slice(indent).trimEnd();
  const rows = lines.map((line) => normaliseRow(cellsOf(line)));
  const known = new Set([FLOOR, HOMER, ...kinds.map((kind) => kind.glyph)]);
  const glyphs = rows.join('');
  // Part of another room may hold that room's own kinds, which the list of problems will point out.
  const strangers = Array.from(glyphs).filter((glyph) => !known.has(glyph)).length;
  const isForeignClip =
    rows.every((row) => row.length === rows[0]?.length) && strangers * 2 <= glyphs.length && rows.length > 1;
  if (glyphs === '' || (strangers > 0 && !isForeignClip && text !== lastCopied)) return null;
  // A selection never holds a door, so rows with one and a wall along the top are a whole room.
  if (glyphs.includes(DOOR) && rows.length >= SIDE.min && rows[0]?.includes(OUTER_WALL)) return null;
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.padEnd(width, FLOOR));
}
