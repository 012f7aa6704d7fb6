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

/** Visits each row that is not empty, until `visit` returns false. Lines must end in \n. */
export function eachRow(text: string, separator: Separator, visit: (row: Row) => boolean): void {
  const [ready, delimiter] = prepared(text, separator);
  let number = 0;
  Papa.parse<string[]>(ready, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      number++;
      const cells = (separator === null && data.at(-1) === '' ? data.slice(0, -1) : data).map((cell) =>
        cell.trim(),
      );
      const filled = cells.findLastIndex(Boolean) + 1;
      const hasOpenQuote = errors.length > 0;
      if (
        (filled > 0 || hasOpenQuote) &&
        !visit({ number, cells, filled, hasOpenQuote, share: meta.cursor / ready.length })
      )
        parser.abort();
    },
  });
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
