import { excerpt, type Sayings } from '../../kit/outcome.ts';
import { bilingual } from '../../kit/wording.ts';
import { DEEPEST_CALL, type Obstacle } from './obstacles.ts';

export const derivativeWords = bilingual(
  {
    help: [
      'Each line is differentiated by x. Other letters are constants. Start a line with f(t) = to choose another variable.',
      'The formula is shown as it was understood, beside its derivative.',
    ],
    spellings: { plain: 'Plain', latex: 'LaTeX' },
    copy: (spelling: string, line: number) => `Copy: ${spelling}, line ${line}`,
  },
  {
    help: [
      'Każdy wiersz jest różniczkowany po x. Inne litery to stałe. Zacznij wiersz od f(t) =, żeby wybrać inną zmienną.',
      'Obok pochodnej widać wzór tak, jak został zrozumiany.',
    ],
    spellings: { plain: 'Tekst', latex: 'LaTeX' },
    copy: (spelling, line) => `Kopiuj: ${spelling}, wiersz ${line}`,
  },
);

export const obstacleSayings = bilingual<Sayings<Obstacle>>(
  {
    stepped: ({ text }) => `“${text}” jumps from value to value, so it has no derivative to print.`,
    noValue: ({ text }) => `“${excerpt(text)}” has no real value, or one that is out of range.`,
    tooDeep: () => `Functions may stand inside each other ${DEEPEST_CALL} deep at most.`,
  },
  {
    stepped: ({ text }) => `„${text}” zmienia się skokowo, więc nie ma pochodnej, którą dałoby się wypisać.`,
    noValue: ({ text }) => `„${excerpt(text)}” nie ma wartości rzeczywistej albo wykracza poza zakres liczb.`,
    tooDeep: () => `Funkcje można zagnieżdżać najwyżej na ${DEEPEST_CALL} poziomach.`,
  },
);
