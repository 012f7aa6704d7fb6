import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Matrices', line: 'Add, subtract and multiply two grids of numbers.' },
  pl: { title: 'Macierze', line: 'Dodawaj, odejmuj i mnóż dwie tablice liczb.' },
};
