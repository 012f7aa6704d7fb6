import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Tic-tac-toe', line: 'Three in a row, against a guesser or a machine that never loses.' },
  pl: {
    title: 'Kółko i krzyżyk',
    line: 'Trzy w rzędzie: z maszyną, która zgaduje albo nigdy nie przegrywa.',
  },
};
