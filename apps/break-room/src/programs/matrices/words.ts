import { figure } from '../../kit/numbers.ts';
import type { Sayings } from '../../kit/outcome.ts';
import { bilingual } from '../../kit/wording.ts';
import { MOST_CELLS, type MatrixProblem, type Size } from './matrix.ts';

export const sizeText = ({ rows, columns }: Size) => `${rows}\u00a0×\u00a0${columns}`;

export const matrixWords = bilingual(
  {
    help: [
      'Write a row on each line, with spaces between its numbers. [1 2; 3 4] and [[1, 2], [3, 4]] work too.',
      'A sum needs two matrices of one size. A product needs as many columns in A as there are rows in B.',
    ],
    matrix: (name: string) => `Matrix ${name}`,
    operation: 'Operation',
    swap: 'Swap A and B',
    result: 'Result',
    corner: 'Only its top left corner is shown. The saved file has it all.',
  },
  {
    help: [
      'Każdy wiersz pisz w osobnej linii, oddzielając liczby spacjami. Działa też [1 2; 3 4] i [[1, 2], [3, 4]].',
      'Suma wymaga macierzy tego samego rozmiaru. W iloczynie A musi mieć tyle kolumn, ile B ma wierszy.',
    ],
    matrix: (name) => `Macierz ${name}`,
    operation: 'Działanie',
    swap: 'Zamień A i B',
    result: 'Wynik',
    corner: 'Widać tylko lewy górny róg. Zapisany plik zawiera całość.',
  },
);

interface Sizes {
  readonly a: Size;
  readonly b: Size;
}

const en = ({ a, b }: Sizes) => `A is ${sizeText(a)} and B is ${sizeText(b)}.`;
const pl = ({ a, b }: Sizes) => `A ma rozmiar ${sizeText(a)}, a B ${sizeText(b)}.`;

export const matrixSayings = bilingual<Sayings<MatrixProblem>>(
  {
    unequal: (sizes) => `${en(sizes)} To add or subtract them, they must be the same size.`,
    unchained: (sizes) => `${en(sizes)} To multiply them, A needs as many columns as B has rows.`,
    hugeResult: (sizes) =>
      `${en(sizes)} The result would have over ${figure(MOST_CELLS, 'en')} cells, which is the limit.`,
    overflow: ({ row, column }) => `Row ${row}, column ${column} of the result is too large a number.`,
  },
  {
    unequal: (sizes) => `${pl(sizes)} Żeby je dodać lub odjąć, muszą mieć ten sam rozmiar.`,
    unchained: (sizes) => `${pl(sizes)} Żeby je pomnożyć, A musi mieć tyle kolumn, ile B ma wierszy.`,
    hugeResult: (sizes) => `${pl(sizes)} Wynik przekroczyłby limit ${figure(MOST_CELLS, 'pl')} komórek.`,
    overflow: ({ row, column }) => `W wierszu ${row}, kolumnie ${column} wyniku wychodzi za duża liczba.`,
  },
);
