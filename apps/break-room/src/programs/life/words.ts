import { excerpt, type Sayings } from '../../kit/outcome.ts';
import { bilingual } from '../../kit/wording.ts';
import { SOUP_SIDE } from './patterns.ts';
import { MOST_CELLS, type PatternProblem } from './faults.ts';

export const lifeWords = bilingual(
  {
    help: [
      'A live cell with two or three live neighbours lives on. A dead cell with exactly three is born. All others die.',
      'Click or drag to draw, and start on a live cell to erase. What you draw becomes generation 0, which Reset goes back to.',
      'Move and zoom with two fingers, the wheel or the right button. On the keyboard: arrows, Space, + and −.',
      'Open, drop or paste a pattern: RLE, plaintext, or Life 1.05 or 1.06. A seed makes a random soup.',
    ],
    board: 'The plane. Arrows move the cursor, Space switches a cell, plus and minus zoom.',
    cell: (x: number, y: number, isAlive: boolean) => `${x}, ${y}: ${isAlive ? 'alive' : 'dead'}`,
    generation: 'Generation',
    population: 'Live cells',
    pattern: 'Pattern',
    own: 'Your own',
    patterns: {
      gun: 'Gosper’s glider gun',
      glider: 'Glider',
      pentomino: 'R-pentomino',
      acorn: 'Acorn',
      pulsar: 'Pulsar',
      soup: `Random soup, ${SOUP_SIDE} × ${SOUP_SIDE}`,
    },
    speed: 'Generations a second',
    tool: 'What dragging does',
    tools: { draw: 'Draw', move: 'Move' },
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show it all',
    clear: 'Clear',
    undo: 'Undo',
    open: 'Open a file',
    save: 'Save RLE',
    empty: 'The plane is empty. Draw some cells.',
    died: (generation: number) => `All cells are dead at generation ${generation}.`,
    outgrown: 'The pattern has grown too large to go on. You can still save it.',
  },
  {
    help: [
      'Żywa komórka z dwoma lub trzema żywymi sąsiadami żyje dalej. Martwa z dokładnie trzema ożywa. Pozostałe giną.',
      'Kliknij lub przeciągnij, żeby rysować; zacznij od żywej komórki, żeby wymazywać. Rysunek staje się pokoleniem 0, do którego wraca „Od nowa”.',
      'Przesuwaj i przybliżaj dwoma palcami, kółkiem lub prawym przyciskiem. Na klawiaturze: strzałki, spacja, + i −.',
      'Otwórz, upuść lub wklej wzór: RLE, plaintext, Life 1.05 lub 1.06. Ziarno tworzy losową zupę.',
    ],
    board:
      'Płaszczyzna. Strzałki przesuwają kursor, spacja przełącza komórkę, plus i minus zmieniają powiększenie.',
    cell: (x, y, isAlive) => `${x}, ${y}: ${isAlive ? 'żywa' : 'martwa'}`,
    generation: 'Pokolenie',
    population: 'Żywe komórki',
    pattern: 'Wzór',
    own: 'Twój własny',
    patterns: {
      gun: 'Działo Gospera',
      glider: 'Szybowiec',
      pentomino: 'R-pentomino',
      acorn: 'Żołądź',
      pulsar: 'Pulsar',
      soup: `Losowa zupa, ${SOUP_SIDE} × ${SOUP_SIDE}`,
    },
    speed: 'Pokolenia na sekundę',
    tool: 'Co robi przeciąganie',
    tools: { draw: 'Rysuj', move: 'Przesuwaj' },
    zoomIn: 'Przybliż',
    zoomOut: 'Oddal',
    fit: 'Pokaż całość',
    clear: 'Wyczyść',
    undo: 'Cofnij',
    open: 'Otwórz plik',
    save: 'Zapisz RLE',
    empty: 'Płaszczyzna jest pusta. Narysuj kilka komórek.',
    died: (generation) => `W pokoleniu ${generation} nie ma już żywych komórek.`,
    outgrown: 'Wzór rozrósł się za bardzo, żeby liczyć dalej. Nadal możesz go zapisać.',
  },
);

export const patternSayings = bilingual<Sayings<PatternProblem>>(
  {
    noPattern: () => 'There are no live cells in that. A pattern in RLE looks like this: bo$2bo$3o!',
    tooMany: () =>
      `That pattern has over ${MOST_CELLS.toLocaleString('en')} live cells, or spreads them too widely.`,
    tooWide: () => 'That pattern is over 100 million cells across.',
    rule: ({ rule }) =>
      `That pattern is for the rule “${rule}”. Here the rule is B3/S23, on a plane with no edge.`,
    character: ({ character, line, column }) =>
      `Line ${line}, column ${column}: “${excerpt(character)}” is not RLE, which has digits, b, o, $ and a closing !.`,
    notCell: ({ character, line, column }) =>
      `Line ${line}, column ${column}: “${excerpt(character)}” is not a cell. A dot is dead, and O or * is alive.`,
    notPlace: ({ line }) => `Line ${line} should give a place as two whole numbers, x and y.`,
    cutShort: ({ line }) =>
      `The pattern stops at line ${line} without its closing !, so it may be cut short.`,
  },
  {
    noPattern: () => 'Nie ma tu żywych komórek. Wzór w formacie RLE wygląda tak: bo$2bo$3o!',
    tooMany: () =>
      `Ten wzór ma ponad ${MOST_CELLS.toLocaleString('pl')} żywych komórek albo są zbyt rozrzucone.`,
    tooWide: () => 'Ten wzór rozciąga się na ponad 100 milionów komórek.',
    rule: ({ rule }) =>
      `Ten wzór jest dla reguły „${rule}”. Tutaj obowiązuje B3/S23 na płaszczyźnie bez granic.`,
    character: ({ character, line, column }) =>
      `Wiersz ${line}, kolumna ${column}: „${excerpt(character)}” nie należy do RLE, które ma cyfry, b, o, $ i końcowy znak !.`,
    notCell: ({ character, line, column }) =>
      `Wiersz ${line}, kolumna ${column}: „${excerpt(character)}” nie jest komórką. Martwa to kropka, a żywa to O lub *.`,
    notPlace: ({ line }) => `Wiersz ${line} powinien podawać miejsce jako dwie liczby całkowite, x i y.`,
    cutShort: ({ line }) => `Wzór kończy się w wierszu ${line} bez znaku !, więc może być ucięty.`,
  },
);
