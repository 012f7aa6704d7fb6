import { sourceSayings } from '../desk/words.ts';
import { figure } from '../kit/numbers.ts';
import { say, type Sayings } from '../kit/outcome.ts';
import { bilingual, useWording } from '../kit/wording.ts';
import type { ReadProblem } from './read.ts';
import { WIDEST_ROW, type TableNote } from './table.ts';

const listed = (rows: readonly number[]) => rows.slice(0, 6).join(', ') + (rows.length > 6 ? '…' : '');

const tableSayings = bilingual<Sayings<ReadProblem | TableNote>>(
  {
    ...sourceSayings.en,
    noNumbers: () => 'There are no numbers to read.',
    tooWide: ({ row }) => `Row ${row} has over ${figure(WIDEST_ROW, 'en')} cells, which is the limit.`,
    openQuote: ({ row }) => `Row ${row} has a quotation mark that is not closed at the end of its cell.`,
    longRow: ({ row, cells, width }) =>
      `Row ${row} has ${cells} cells, and the table has ${width}. Look for a stray separator, such as a decimal comma between commas.`,
    oneOrTwo: ({ row, text }) =>
      `Row ${row}: “${text}” may be one number or several. Choose a number format.`,
    decimalOrThousands: ({ row, column, text }) =>
      `Row ${row}, column ${column}: “${text}” may have decimals or thousands. Choose a number format.`,
    badCell: ({ row, column, text }) => `Row ${row}, column ${column}: “${text}” is not a number.`,
    emptyCell: ({ row, column }) => `Row ${row}, column ${column} is empty.`,
    emptyRows: ({ count }) => `Empty rows passed over: ${figure(count, 'en')}.`,
    headings: ({ rows, last }) =>
      rows.length > 1
        ? `Rows ${listed(rows)} were taken as headings, the last being “${last}”.`
        : `Row ${listed(rows)} was taken as a heading: “${last}”.`,
    totals: ({ rows }) =>
      rows.length > 1
        ? `Rows ${listed(rows)} were left out as totals.`
        : `Row ${listed(rows)} was left out as a total.`,
    mayBeHeader: ({ text }) =>
      `“${text}” in the first row was read as a value. If it is a heading, say that the first row is a header.`,
    oneColumn: ({ column }) => `Only column ${column} is counted. You can choose another, or all together.`,
    shortColumn: ({ row, column }) => `Column ${column} is empty from row ${row} down.`,
    commasSplit: () => 'Commas were taken to separate cells. If they are decimal, choose that number format.',
    pointIsDecimal: ({ text }) => `The point in “${text}” was taken as decimal.`,
    textColumn: ({ text }) => `Columns of text were not used: ${text}.`,
    skipped: ({ count, row, column }) =>
      `Bad cells left out: ${figure(count, 'en')}, the first at row ${row}, column ${column}.`,
  },
  {
    ...sourceSayings.pl,
    noNumbers: () => 'Nie ma tu żadnych liczb.',
    tooWide: ({ row }) => `Wiersz ${row} przekracza limit ${figure(WIDEST_ROW, 'pl')} komórek.`,
    openQuote: ({ row }) => `W wierszu ${row} jest cudzysłów, który nie zamyka się na końcu komórki.`,
    longRow: ({ row, cells, width }) =>
      `Liczba komórek w wierszu ${row} to ${cells}, a w tabeli ${width}. Poszukaj zbędnego separatora, na przykład przecinka dziesiętnego wśród przecinków.`,
    oneOrTwo: ({ row, text }) =>
      `Wiersz ${row}: „${text}” może być jedną liczbą albo kilkoma. Wybierz format liczb.`,
    decimalOrThousands: ({ row, column, text }) =>
      `Wiersz ${row}, kolumna ${column}: „${text}” może oznaczać ułamek albo tysiące. Wybierz format liczb.`,
    badCell: ({ row, column, text }) => `Wiersz ${row}, kolumna ${column}: „${text}” nie jest liczbą.`,
    emptyCell: ({ row, column }) => `Wiersz ${row}, kolumna ${column}: komórka jest pusta.`,
    emptyRows: ({ count }) => `Pominięte puste wiersze: ${figure(count, 'pl')}.`,
    headings: ({ rows, last }) =>
      rows.length > 1
        ? `Wiersze ${listed(rows)} uznano za nagłówki; ostatni to „${last}”.`
        : `Wiersz ${listed(rows)} uznano za nagłówek: „${last}”.`,
    totals: ({ rows }) =>
      rows.length > 1
        ? `Wiersze ${listed(rows)} pominięto jako podsumowania.`
        : `Wiersz ${listed(rows)} pominięto jako podsumowanie.`,
    mayBeHeader: ({ text }) =>
      `„${text}” w pierwszym wierszu uznano za wartość. Jeśli to nagłówek, zaznacz to w ustawieniach.`,
    oneColumn: ({ column }) =>
      `Liczona jest tylko kolumna ${column}. Możesz wybrać inną albo wszystkie razem.`,
    shortColumn: ({ row, column }) => `Kolumna ${column} jest pusta od wiersza ${row} w dół.`,
    commasSplit: () =>
      'Przyjęto, że przecinki rozdzielają komórki. Jeśli są dziesiętne, wybierz taki format liczb.',
    pointIsDecimal: ({ text }) => `Kropkę w „${text}” uznano za dziesiętną.`,
    textColumn: ({ text }) => `Nie użyto kolumn z tekstem: ${text}.`,
    skipped: ({ count, row, column }) =>
      `Pominięte błędne komórki: ${figure(count, 'pl')}; pierwsza w wierszu ${row}, kolumnie ${column}.`,
  },
);

export const tableWords = bilingual(
  {
    format: 'Number format',
    formats: {
      auto: 'Find it from the table',
      point: 'Decimal point: 1,234.5',
      comma: 'Decimal comma: 1.234,5',
      split: '1,5 is two numbers',
    },
    hasHeader: 'The first row of numbers is a header',
    skipsBad: 'Leave out bad cells, and say so',
    column: 'Column',
    help: 'Paste cells from a spreadsheet, or open a CSV of up to 16 MiB. Commas, semicolons, tabs, decimal commas, titles and empty rows are all fine.',
  },
  {
    format: 'Format liczb',
    formats: {
      auto: 'Rozpoznaj z tabeli',
      point: 'Kropka dziesiętna: 1,234.5',
      comma: 'Przecinek dziesiętny: 1.234,5',
      split: '1,5 to dwie liczby',
    },
    hasHeader: 'Pierwszy wiersz liczb to nagłówek',
    skipsBad: 'Pomiń błędne komórki i napisz o tym',
    column: 'Kolumna',
    help: 'Wklej komórki z arkusza albo otwórz plik CSV do 16 MiB. Przecinki, średniki, tabulatory, przecinki dziesiętne, tytuły i puste wiersze nie przeszkadzają.',
  },
);

export function useTableSaying(): (fact: ReadProblem | TableNote) => string {
  const sayings = useWording(tableSayings);
  return (fact) => say(sayings, fact);
}
