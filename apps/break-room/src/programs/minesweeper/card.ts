import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Minesweeper', line: 'Clear the field by counting. No guessing needed.' },
  pl: { title: 'Saper', line: 'Rozminuj pole, licząc miny. Bez zgadywania.' },
};
