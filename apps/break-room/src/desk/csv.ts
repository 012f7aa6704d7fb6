import type { Language } from '@critical-mass/ui/language.ts';
import Papa from 'papaparse';

/** NaN is an empty cell. */
export type Cell = string | number;

/** A spreadsheet takes text that starts like this for a formula. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

const ROWS_AT_A_TIME = 2000;

/** As a spreadsheet in that language expects it: Polish ones want semicolons and decimal commas. */
export function csvOf(rows: Iterable<Iterable<Cell>>, language: Language): Blob {
  const isPolish = language === 'pl';
  function written(cell: Cell): string {
    if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
    if (!Number.isFinite(cell)) return '';
    return isPolish ? String(cell).replace('.', ',') : String(cell);
  }
  // Quoted, a text stays one cell in a spreadsheet that splits on the other marks too.
  const quotes = (cell: string) => /[;,\t]/.test(cell) && !/^-?\d+,[\de+-]+$/.test(cell);

  // The byte-order mark tells Excel that this is UTF-8.
  const parts = [new Blob(['\ufeff'])];
  const waiting: string[][] = [];
  function flush() {
    parts.push(
      new Blob([Papa.unparse(waiting.splice(0), { delimiter: isPolish ? ';' : ',', quotes }), '\r\n']),
    );
  }
  for (const cells of rows) if (waiting.push(Array.from(cells, written)) === ROWS_AT_A_TIME) flush();
  if (waiting.length > 0) flush();
  return new Blob(parts);
}
