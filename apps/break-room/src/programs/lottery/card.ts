import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Lottery machine', line: 'Drop the balls, start the blower, and draw six.' },
  pl: { title: 'Maszyna losująca', line: 'Zwolnij kule, włącz dmuchawę i wylosuj sześć.' },
};
