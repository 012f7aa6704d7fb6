import { figure } from '../../kit/numbers.ts';
import { bilingual } from '../../kit/wording.ts';

export const tableWords = bilingual(
  {
    title: 'How it was read',
    used: (count: number) => `Rows of data: ${figure(count, 'en')}.`,
    headerAt: (row: number): string => (row ? `Header: row ${row}.` : 'No header.'),
    rowsOut: (rows: string) => `Rows left out: ${rows}.`,
    columnsOut: (columns: string) => `Columns left out: ${columns}.`,
    header: 'Header row',
    noHeader: 'None',
    format: 'Decimal mark',
    formats: {
      auto: 'Find it from the table',
      point: 'Point: 1,234.5',
      comma: 'Comma: 1.234,5',
      split: 'None: 1,5 is two numbers',
    },
    skipsBad: 'Leave out bad cells, and say so',
    ticks: 'Untick a row or a column to leave it out.',
    row: 'Row',
    column: 'Column',
    help: 'Paste cells from a spreadsheet, or open a CSV of up to 16 MiB. Under “How it was read” you can set the header row and the decimal mark, and leave rows and columns out.',
  },
  {
    title: 'Jak to odczytano',
    used: (count) => `Wiersze danych: ${figure(count, 'pl')}.`,
    headerAt: (row) => (row ? `Nagłówek: wiersz ${row}.` : 'Bez nagłówka.'),
    rowsOut: (rows) => `Pominięte wiersze: ${rows}.`,
    columnsOut: (columns) => `Pominięte kolumny: ${columns}.`,
    header: 'Wiersz nagłówka',
    noHeader: 'Brak',
    format: 'Znak dziesiętny',
    formats: {
      auto: 'Rozpoznaj z tabeli',
      point: 'Kropka: 1,234.5',
      comma: 'Przecinek: 1.234,5',
      split: 'Brak: 1,5 to dwie liczby',
    },
    skipsBad: 'Pomiń błędne komórki i napisz o tym',
    ticks: 'Odznacz wiersz lub kolumnę, żeby je pominąć.',
    row: 'Wiersz',
    column: 'Kolumna',
    help: 'Wklej komórki z arkusza albo otwórz plik CSV do 16 MiB. W części „Jak to odczytano” ustawisz wiersz nagłówka i znak dziesiętny oraz pominiesz wiersze i kolumny.',
  },
);
