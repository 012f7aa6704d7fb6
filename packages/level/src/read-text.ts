import { FLOOR } from '@critical-mass/core';
import { LIMITS, SIDE } from './limits.ts';

export interface TextRoom {
  readonly title: string;
  readonly rows: string[];
  /** The first row whose indentation was dropped to line it up with the others, from 1; or 0. */
  readonly firstShifted: number;
  /** The line of the input that each row came from. */
  readonly lines: number[];
}

/** Reads a room as someone would type or paste it. Null if the text is nothing like one. */
export function readTextRoom(text: string): TextRoom | null {
  const filled: { written: string; text: string; number: number }[] = [];
  let number = 1;
  for (const [line] of text.matchAll(/[^\n]+|\n/g)) {
    if (line === '\n') number++;
    // A spreadsheet saves an empty row as separators alone.
    else if (/[^\s,;"]/.test(line) && !/^sep=.\s*$/.test(line))
      filled.push({ written: line, text: line.trim(), number });
    // Enough to report the size of any room that is plausibly a mistake.
    if (filled.length > SIDE.max * 100) break;
  }
  const title = isTitle(filled[0]?.text ?? '', filled[1]?.text ?? '') ? filled.shift()?.text : undefined;
  if (!filled.some((line) => line.text.includes('#'))) return null;

  const top = filled[0]?.text ?? '';
  const separator = (/^[\s,;"]*[#d]"? *([\t,;])[ "]*[#d]/i.exec(top) ??
    /^[#d](\p{Zs})[#d]\1[#d]/iu.exec(top))?.[1];
  const rows = filled.map((line) => (separator ? withoutSeparators(line.text, separator) : line.text));
  const indents = filled.map((line) => indentOf(line.written, separator));
  const margin = Math.min(...indents);
  // Rows of one length are a rectangle however they are indented. Among others, indentation is the shape.
  const isRectangle = rows.every((row) => row.length === rows[0]?.length);
  return {
    title: title?.slice(0, LIMITS.title * 4).replace(/^#+\s+|[,;]+$/g, '') ?? '',
    rows: isRectangle ? rows : rows.map((row, top) => FLOOR.repeat((indents[top] ?? 0) - margin) + row),
    firstShifted: isRectangle ? indents.findIndex((indent) => indent > margin) + 1 : 0,
    lines: filled.map((line) => line.number),
  };
}

/** How many cells from the left a line starts. */
function indentOf(line: string, separator: string | undefined): number {
  const [lead = ''] = (separator ? /^[\s,;]*/ : /^\s*/).exec(line.slice(0, SIDE.max * 8)) ?? [];
  if (!separator) return lead.replaceAll('\t', '    ').length;
  return /\p{Zs}/u.test(separator) ? lead.length >> 1 : lead.split(separator).length - 1;
}

function isTitle(line: string, next: string): boolean {
  const couldBeRow =
    /^[#d][#=d$bomjs@.\s,;"]{3,}[#d]$/i.test(line.slice(0, SIDE.max * 2)) || isMostlyWall(line);
  return !couldBeRow && isMostlyWall(next);
}

function isMostlyWall(line: string): boolean {
  const cells = line.slice(0, SIDE.max * 2).replace(/[\s,;"]/g, '');
  return cells.includes('#') && cells.replace(/[#d]/gi, '').length * 3 < cells.length;
}

function withoutSeparators(line: string, separator: string): string {
  if (line.length > SIDE.max * 8) return line;
  if (/\p{Zs}/u.test(separator)) {
    const isSpacedOut = /^(?:.\p{Zs})*.$/u.test(line);
    return isSpacedOut ? line.replace(/(.)\p{Zs}/gu, '$1') : line;
  }
  return line
    .replace(/^[\s,;]+|[\s,;]+$/g, '')
    .split(separator)
    .map(
      (cell) =>
        cell
          .trim()
          .replace(/^"(.*)"$/, '$1')
          .trim() || FLOOR,
    )
    .join('');
}
