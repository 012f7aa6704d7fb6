import type { Mark } from './cell.ts';
import type { Separator } from './records.ts';

const CODE_FENCE = /^```[a-z]*$/gm;
const POINT = /\(([^(),;]*[,;][^()]*)\)/g;

/** `(1, 2), (3, 4)`, as a row for each point. */
function rowsOfPoints(text: string): string | null {
  if (!/^[\s[]*\(/.test(text) || /[^\s[\],;]/.test(text.replace(POINT, ''))) return null;
  return Array.from(text.matchAll(POINT), ([, inside]) => inside).join('\n');
}

/** `[1 2; 3 4]` or `[[1, 2], [3, 4]]`, as plain rows. */
function rowsInBrackets(text: string): string | null {
  if (!/^\s*\[[\s[]*[-+.\d]/.test(text) || !text.trimEnd().endsWith(']')) return null;
  return text
    .trim()
    .replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .replace(/\s?,\s?/g, ',')
    .replace(/\],?\s?\[|\s?;\s?/g, '\n')
    .replace(/\s?[[\]]\s?/g, '');
}

/** The bare rows, each ending in \n, with the separator if the text states it: by Excel's `sep=` line, or by being in brackets. */
export function unwrap(raw: string, mark: Mark | null): { text: string; stated?: Separator } {
  // The \r of a Windows line end can stay, as cells are trimmed. Taking out a million of them is slow.
  const text = raw
    .replace(/^\ufeff/, '')
    .replace(/\r(?!\n)/g, '\n')
    .replace(CODE_FENCE, '')
    .replace(/^\s*(?:np\.)?array\((\[.*\])\)\s*$/s, '$1');
  const [line, stated] = /^"?sep=([\t;|,])"?(?=\r?\n)/i.exec(text) ?? [];
  if (line) return { text: text.slice(line.length), stated: stated as Separator };
  const points = rowsOfPoints(text);
  if (points) return { text: points, stated: points.includes(';') ? ';' : ',' };
  const rows = rowsInBrackets(text);
  if (!rows) return { text };
  return { text: rows, stated: mark === ',' || /\S \S/.test(rows) ? ' ' : ',' };
}
