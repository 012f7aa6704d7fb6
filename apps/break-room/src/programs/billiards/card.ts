import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Billiards', line: 'Clear the table in as few shots as you can.' },
  pl: { title: 'Bilard', line: 'Wyczyść stół jak najmniejszą liczbą uderzeń.' },
};
