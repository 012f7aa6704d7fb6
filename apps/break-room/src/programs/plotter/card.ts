import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Plotter', line: 'Draw formulas, or the columns of a table.' },
  pl: { title: 'Wykresy', line: 'Narysuj wzory albo kolumny tabeli.' },
};
