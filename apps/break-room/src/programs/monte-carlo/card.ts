import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Monte Carlo integral', line: 'Find the area under a curve by throwing points at it.' },
  pl: { title: 'Całka Monte Carlo', line: 'Znajdź pole pod krzywą, rzucając w nie punktami.' },
};
