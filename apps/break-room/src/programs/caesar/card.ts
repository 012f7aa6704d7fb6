import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Caesar cipher', line: 'Shift a message along the alphabet, or crack one.' },
  pl: { title: 'Szyfr Cezara', line: 'Przesuń wiadomość w alfabecie albo złam cudzą.' },
};
