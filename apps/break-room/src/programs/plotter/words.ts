import { bilingual } from '../../kit/wording.ts';

export const plotterWords = bilingual(
  {
    formulaHelp:
      'A line stops at a pole or a jump, and where the formula has no value. The ends may be formulas too, such as 2pi.',
    tableHelp:
      'The first column of numbers, dates, times or months is x, and each of the others is a line. Points are joined in the order of the rows, unless you sort them.',
    mode: 'What to plot',
    modes: { formulas: 'Formulas', table: 'A table' },
    table: 'Table',
    exampleHeader: 'Minute;Core (°C);Coolant (°C)',
    axisLabel: (axis: string) => `Label of ${axis} axis`,
    xColumn: 'Column for x',
    yColumn: 'Column for y',
    allOthers: 'All the others',
    rowCount: 'Row count',
    sort: 'Sort by x',
    dates: 'Dates',
    dateOrders: { dayFirst: 'Day first: 31/12/2026', monthFirst: 'Month first: 12/31/2026' },
    eitherOrder: 'These dates can be read with the day or the month first. Check the choice under “Dates”.',
    mayBeDates: 'The x values were read as numbers. If they are dates, write them as 31.12.2026 or 2026-12.',
    restart: (row: number) =>
      `In row ${row}, x starts over, but all the rows are drawn as one line. If they are separate curves, give each its own column.`,
    unshown: (count: number) =>
      `Columns that do not fit in the picture: ${count}. Choose one for y to see it.`,
    chart: (lines: string, x: string) => `A plot of ${lines} against ${x}. The saved CSV has the figures.`,
  },
  {
    formulaHelp:
      'Linia urywa się na biegunie, na skoku i tam, gdzie wzór nie ma wartości. Końce też mogą być wzorami, na przykład 2pi.',
    tableHelp:
      'Pierwsza kolumna liczb, dat, godzin lub miesięcy to x, a każda następna to jedna linia. Punkty są łączone w kolejności wierszy, chyba że je posortujesz.',
    mode: 'Co narysować',
    modes: { formulas: 'Wzory', table: 'Tabelę' },
    table: 'Tabela',
    exampleHeader: 'Minuta;Rdzeń (°C);Chłodziwo (°C)',
    axisLabel: (axis) => `Podpis osi ${axis}`,
    xColumn: 'Kolumna x',
    yColumn: 'Kolumna y',
    allOthers: 'Wszystkie pozostałe',
    rowCount: 'Kolejny wiersz',
    sort: 'Sortuj według x',
    dates: 'Daty',
    dateOrders: { dayFirst: 'Najpierw dzień: 31/12/2026', monthFirst: 'Najpierw miesiąc: 12/31/2026' },
    eitherOrder: 'W tych datach pierwszy może być dzień albo miesiąc. Sprawdź wybór w polu „Daty”.',
    mayBeDates: 'Wartości x odczytano jako liczby. Jeśli to daty, zapisz je jako 31.12.2026 albo 2026-12.',
    restart: (row) =>
      `W wierszu ${row} x zaczyna się od nowa, a wszystkie wiersze tworzą jedną linię. Jeśli to osobne krzywe, umieść każdą w osobnej kolumnie.`,
    unshown: (count) =>
      `Kolumny, które nie mieszczą się na wykresie: ${count}. Wybierz jedną jako y, żeby ją zobaczyć.`,
    chart: (lines, x) => `Wykres: ${lines}; oś pozioma: ${x}. Liczby są w zapisanym pliku CSV.`,
  },
);

export const faultSayings = bilingual(
  {
    nowhere: () => 'It has no real value on this interval.',
    shattered: () => 'It breaks too often to draw as a line, so it is shown as dots. Narrow the interval.',
  },
  {
    nowhere: () => 'Nie ma wartości rzeczywistych w tym przedziale.',
    shattered: () => 'Przerywa się za często, żeby narysować linię, więc widać same punkty. Zawęź przedział.',
  },
);
