import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Random walk', line: 'Ten thousand coin tosses at a time build a bell curve.' },
  pl: { title: 'Błądzenie losowe', line: 'Z tysięcy rzutów monetą powstaje krzywa dzwonowa.' },
};
