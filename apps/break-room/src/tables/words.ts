import { sourceSayings } from '../desk/words.ts';
import { figure } from '../kit/numbers.ts';
import { say, type Sayings } from '../kit/outcome.ts';
import { bilingual, useWording } from '../kit/wording.ts';
import type { ReadProblem } from './read.ts';
import { WIDEST_ROW, type Doubt, type TableNote } from './table.ts';

type Fact = ReadProblem | Doubt | TableNote;

const tableSayings = bilingual<Sayings<Fact>>(
  {
    ...sourceSayings.en,
    noNumbers: () => 'There are no numbers to read.',
    tooWide: ({ row }) => `Row ${row} has over ${figure(WIDEST_ROW, 'en')} cells, which is the limit.`,
    openQuote: ({ row }) => `Row ${row} has a quotation mark that is not closed at the end of its cell.`,
    longRow: ({ row, cells, width }) =>
      `Row ${row} has ${cells} cells, and the table has ${width}. Look for a stray separator, such as a decimal comma between commas.`,
    oneOrTwo: ({ row, text }) =>
      `Row ${row}: “${text}” may be one number or several. Choose the decimal mark.`,
    decimalOrThousands: ({ row, column, text }) =>
      `Row ${row}, column ${column}: “${text}” may have decimals or thousands. Choose the decimal mark.`,
    badCell: ({ row, column, text }) => `Row ${row}, column ${column}: “${text}” is not a number.`,
    badDate: ({ row, column, text }) =>
      `Row ${row}, column ${column}: “${text}” is not a date or time like the others.`,
    emptyCell: ({ row, column }) => `Row ${row}, column ${column} is empty.`,
    mayBeHeader: ({ row, text }) => `Row ${row} (“${text}”) was read as data. It may be the header.`,
    mayBeData: ({ row, text }) => `Row ${row} (“${text}”) was taken as the header. It may be data.`,
    mayBeSummary: ({ row, text }) => `Row ${row} (“${text}”) was read as data. It may be a summary.`,
    mayBeThousands: ({ row, text }) =>
      `Row ${row}: “${text}” was read with decimals. If it has thousands, choose the decimal comma.`,
    commasSplit: ({ row, text }) =>
      `Row ${row}: “${text}” was split at its commas. If they are decimal, choose that mark.`,
    shortHeader: ({ row }) =>
      `Row ${row} was not taken as the header, because it has one name too few for the columns.`,
    shortColumn: ({ row, column }) => `Column ${column} is empty from row ${row} down.`,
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
      `Wiersz ${row}: „${text}” może być jedną liczbą albo kilkoma. Wybierz znak dziesiętny.`,
    decimalOrThousands: ({ row, column, text }) =>
      `Wiersz ${row}, kolumna ${column}: „${text}” może oznaczać ułamek albo tysiące. Wybierz znak dziesiętny.`,
    badCell: ({ row, column, text }) => `Wiersz ${row}, kolumna ${column}: „${text}” nie jest liczbą.`,
    badDate: ({ row, column, text }) =>
      `Wiersz ${row}, kolumna ${column}: „${text}” nie jest datą ani godziną jak pozostałe.`,
    emptyCell: ({ row, column }) => `Wiersz ${row}, kolumna ${column}: komórka jest pusta.`,
    mayBeHeader: ({ row, text }) => `Wiersz ${row} („${text}”) uznano za dane. Może to nagłówek.`,
    mayBeData: ({ row, text }) => `Wiersz ${row} („${text}”) uznano za nagłówek. Może to dane.`,
    mayBeSummary: ({ row, text }) => `Wiersz ${row} („${text}”) uznano za dane. Może to podsumowanie.`,
    mayBeThousands: ({ row, text }) =>
      `Wiersz ${row}: „${text}” uznano za ułamek. Jeśli to tysiące, wybierz przecinek dziesiętny.`,
    commasSplit: ({ row, text }) =>
      `Wiersz ${row}: „${text}” podzielono na przecinkach. Jeśli są dziesiętne, wybierz ten znak.`,
    shortHeader: ({ row }) =>
      `Wiersza ${row} nie uznano za nagłówek, bo ma o jedną nazwę mniej, niż jest kolumn.`,
    shortColumn: ({ row, column }) => `Kolumna ${column} jest pusta od wiersza ${row} w dół.`,
    textColumn: ({ text }) => `Nie użyto kolumn z tekstem: ${text}.`,
    skipped: ({ count, row, column }) =>
      `Pominięte błędne komórki: ${figure(count, 'pl')}; pierwsza w wierszu ${row}, kolumnie ${column}.`,
  },
);

export function useTableSaying(): (fact: Fact) => string {
  const sayings = useWording(tableSayings);
  return (fact) => say(sayings, fact);
}
