import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Snake', line: 'Eat, grow, and keep out of your own way.' },
  pl: { title: 'Wąż', line: 'Jedz, rośnij i nie wchodź sobie w drogę.' },
};
