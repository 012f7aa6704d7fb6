import { SIDE } from './limits.ts';
import type { SokobanForm } from './problems.ts';

export interface SokobanBoard {
  /** In the plain notation, with a space for floor. */
  readonly rows: string[];
  /** The text between the board before and this one. */
  readonly before: string[];
}

export interface Sokoban {
  readonly form: SokobanForm;
  readonly boards: readonly SokobanBoard[];
  /** The text after the last board. */
  readonly after: readonly string[];
}

/** Past these, a text is too large to be a collection or to become one, and the rest is not looked at. */
const MOST_LINES = 300_000;
const MOST_CELLS = 10_000_000;
const LONGEST_LINE = SIDE.max ** 2 * 2;

/** No row ends in a count, so `#1` is a title. */
const ROW = /^[-_ \t#@+$*.pPbB\d()|]*[-_#@+$*.pPbB)|]$/;
const LETTERS: Record<string, string> = { p: '@', P: '+', b: '$', B: '*' };

/** Finds the boards of a Sokoban level or collection: plain, run-length or .slc. Null for any other text. */
export function findSokoban(text: string): Sokoban | null {
  if (!text.includes('#')) return null;
  const isXml = /<(?:SokobanLevels|L>)/.test(text);
  let form: SokobanForm = isXml ? 'slc' : 'plain';
  // Each <L> of an .slc file is a row. Any other tag ends a board.
  const plain = isXml ? text.replace(/<\/L>\s*<L>|<\/?L>/g, '\n') : text;
  const boards: SokobanBoard[] = [];
  let notes: string[] = [];
  let rows: string[] = [];
  let cells = 0;
  for (const written of [...plain.split('\n', MOST_LINES), '']) {
    const line = written.length > LONGEST_LINE ? '' : written.replace(/\p{Zs}/gu, ' ').trimEnd();
    // Within a board, a row of floor alone is written with hyphens.
    const isRow =
      cells < MOST_CELLS && ROW.test(line) && (/[#*]/.test(line) || (rows.length > 0 && !/\d/.test(line)));
    if (isRow) {
      const expanded = expand(line.replace(/\|$/, ''));
      if (!isXml && /[\d|]/.test(line)) form = 'run-length';
      cells += expanded.length;
      rows.push(...expanded.replace(/[-_]/g, ' ').replaceAll('\t', '    ').split('|'));
      // Boards of one line each need nothing between them.
      if (!/\|[^|]+$/.test(line) || rows.length > SIDE.max || !isSokoban(rows)) continue;
    }
    if (rows.length >= 3) {
      boards.push({ rows: withoutLetters(rows), before: notes });
      notes = [];
    }
    rows = [];
    if (!isRow && written.trim()) notes.push(written.trim());
  }
  return boards.some((board) => isSokoban(board.rows)) ? { form, boards, after: notes } : null;
}

/** `3#` is `###`, and `2(#-)` is `#-#-`. */
function expand(line: string): string {
  const repeat = (_: string, count: string, part: string) => part.repeat(Math.min(Number(count || 1), 99));
  let expanded = line.replace(/(\d{1,3})([^\d()])/g, repeat);
  for (let depth = 0; depth < 3 && expanded.length <= LONGEST_LINE; depth++) {
    expanded = expanded.replace(/(\d{0,3})\(([^()]{0,200})\)/g, repeat);
  }
  return expanded.slice(0, LONGEST_LINE);
}

/** Some collections write the player and boxes as letters. Beside an `@`, a B is this game's beer. */
function withoutLetters(rows: string[]): string[] {
  const isLettered = rows.some((row) => /p/i.test(row)) && !rows.some((row) => /[@+]/.test(row));
  return isLettered ? rows.map((row) => row.replace(/[pb]/gi, (letter) => LETTERS[letter] ?? letter)) : rows;
}

/** A room of this game that lacks its door looks alike, but its dots are floor, and far outnumber its crates. */
export function isSokoban(rows: readonly string[]): boolean {
  const cells = rows.map((row) => row.trim()).join('');
  const count = (glyphs: RegExp) => cells.length - cells.replace(glyphs, '').length;
  const [boxes, goals] = [count(/[$*]/g), count(/[.*+]/g)];
  const isWalled = [rows[0], rows.at(-1)].every((row = '') => /^[ #*]*$/.test(row));
  const isBalanced = goals === boxes || (goals > 0 && goals <= boxes * 2 && cells.includes(' '));
  return isWalled && boxes > 0 && isBalanced && !/[pb]/i.test(cells);
}
