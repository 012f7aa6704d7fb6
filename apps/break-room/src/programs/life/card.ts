import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Life', line: 'Conway’s cells live and die on a plane with no edge.' },
  pl: { title: 'Gra w życie', line: 'Komórki Conwaya żyją i giną na płaszczyźnie bez granic.' },
};
