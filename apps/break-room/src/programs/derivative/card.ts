import type { Card } from '../../kit/wording.ts';

export const card: Card = {
  en: { title: 'Derivative', line: 'Differentiate a formula, typed plainly or in LaTeX.' },
  pl: { title: 'Pochodna', line: 'Zróżniczkuj wzór zapisany zwyczajnie lub w LaTeX-u.' },
};
