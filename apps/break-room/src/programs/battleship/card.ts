import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Battleship', line: 'Hide five ships, and sink the computer’s before it finds yours.' },
  pl: { title: 'Statki', line: 'Ukryj pięć okrętów i zatop flotę komputera, zanim znajdzie twoją.' },
};
