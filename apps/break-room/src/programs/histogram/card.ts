import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Histogram', line: 'See the shape of a column of numbers.' },
  pl: { title: 'Histogram', line: 'Zobacz, jaki kształt ma kolumna liczb.' },
};
