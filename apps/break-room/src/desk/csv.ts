import type { Language } from '@critical-mass/ui/language.ts';
import Papa from 'papaparse';

/** NaN is an empty cell. */
export type Cell = string | number;

/** A spreadsheet takes text that starts like this for a formula. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

/** As a spreadsheet in that language expects it: Polish ones want semicolons and decimal commas. */
export function csvOf(rows: readonly (readonly Cell[])[], language: Language): string {
  const isPolish = language === 'pl';
  function written(cell: Cell): string {
    if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
    if (!Number.isFinite(cell)) return '';
    return isPolish ? String(cell).replace('.', ',') : String(cell);
  }
  const text = Papa.unparse(
    rows.map((cells) => cells.map(written)),
    // Quoted, a text stays one cell in a spreadsheet that splits on the other marks too.
    {
      delimiter: isPolish ? ';' : ',',
      quotes: (cell: string) => /[;,\t]/.test(cell) && !/^-?\d+,[\de+-]+$/.test(cell),
    },
  );
  // The byte-order mark tells Excel that this is UTF-8.
  return `\ufeff${text}\r\n`;
}
