import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Evacuation', line: 'A crowd, an alarm and one door. How long does it take?' },
  pl: { title: 'Ewakuacja', line: 'Tłum, alarm i jedne drzwi. Ile to potrwa?' },
};
