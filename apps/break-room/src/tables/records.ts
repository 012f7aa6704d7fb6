import Papa from 'papaparse';

/** A space stands for any run of blanks, and null for a single column. */
export type Separator = '\t' | ';' | '|' | ',' | ' ' | null;

/** Text that papaparse can split on one character. */
function prepared(text: string, separator: Separator): [text: string, delimiter: string] {
  if (separator === ' ') {
    const tabbed = text.replace(/"[^"\n]*"|[ \t]+/g, (found) => (found.startsWith('"') ? found : '\t'));
    return [tabbed.replace(/^\t|\t$/gm, ''), '\t'];
  }
  // After each quote papaparse looks for the next delimiter, to the end of the text if there is none.
  if (separator === null) return [text.includes('"') ? text.replaceAll('\n', '\v\n') : text, '\v'];
  return [text, separator];
}

export interface Row {
  /** From 1, counting empty rows. */
  readonly number: number;
  readonly cells: readonly string[];
  /** The count of cells without the empty ones at the end. */
  readonly filled: number;
  readonly hasOpenQuote: boolean;
  /** How much of the text has been read, from 0 to 1. */
  readonly share: number;
}

/** Rows that are read a few at a time are cheap to throw away. But a row that outlasts a chunk is read again with the next. */
function chunkSizeFor(text: string): number {
  let longest = 0;
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    longest = Math.max(longest, end - start);
    start = end;
  }
  return Math.max(2 ** 14, longest);
}

/** A quoted cell that runs on for longer than this was never closed. */
const MOST_CHUNKS_IN_A_CELL = 64;

/** Visits each row that is not empty, until `visit` returns false. Lines must end in \n. */
export function eachRow(text: string, separator: Separator, visit: (row: Row) => boolean): void {
  const [ready, delimiter] = prepared(text, separator);
  let number = 0;
  let isWanted = true;
  let rowless = 0;
  function chunk({ data, errors, meta }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
    const share = meta.cursor / ready.length;
    rowless = data.length > 0 ? 0 : rowless + 1;
    if (rowless > MOST_CHUNKS_IN_A_CELL) {
      visit({ number: number + 1, cells: [], filled: 0, hasOpenQuote: true, share });
      isWanted = false;
    }
    const misquoted = new Set(errors.map(({ row }) => row));
    for (let index = 0; index < data.length && isWanted; index++) {
      const cells = data[index] ?? [];
      if (separator === null && cells.at(-1) === '') cells.pop();
      let filled = 0;
      for (let at = 0; at < cells.length; at++) if ((cells[at] = cells[at]?.trim() ?? '')) filled = at + 1;
      const hasOpenQuote = misquoted.has(index);
      number++;
      if (filled > 0 || hasOpenQuote) isWanted = visit({ number, cells, filled, hasOpenQuote, share });
    }
    // Papaparse goes on by recursion, and would hold every row until the last.
    data.length = 0;
    if (!isWanted) parser.abort();
  }
  // Its types know of chunks only for files, but they work for text too. Its fast mode is the slower one here.
  const settings = { delimiter, newline: '\n', chunkSize: chunkSizeFor(ready), chunk, fastMode: false };
  Papa.parse(ready, settings as Papa.ParseConfig);
}

const SAMPLE = { characters: 2 ** 20, rows: 200 };

/** The start of the text, in whole lines where it can be. */
export function startOf(text: string): string {
  const start = /^\s*/.exec(text)?.[0].length ?? 0;
  if (text.length <= start + SAMPLE.characters) return text;
  const end = text.lastIndexOf('\n', start + SAMPLE.characters);
  return text.slice(0, end > start ? end : start + SAMPLE.characters);
}

export function firstRows(text: string, separator: Separator): Row[] {
  const rows: Row[] = [];
  eachRow(text, separator, (row) => rows.push(row) < SAMPLE.rows);
  return rows;
}

/** The count that most rows have. Of two as common, the earlier. */
export function usualLength(rows: readonly Row[]): number {
  const tally = new Map<number, number>();
  for (const { cells } of rows) tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  return [...tally].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}
