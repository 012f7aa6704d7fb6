import { excerpt, type Sayings } from '../kit/outcome.ts';
import { bilingual } from '../kit/wording.ts';
import type { IntervalProblem } from './interval.ts';
import { MOST_LINES, type LinesProblem } from './lines.ts';
import { LONGEST_FORMULA } from './problems.ts';

interface Place {
  readonly text: string;
  readonly column: number;
}

const en = ({ text, column }: Place) => `“${excerpt(text)}” at character ${column}`;
const pl = ({ text, column }: Place) => `„${excerpt(text)}” (znak ${column})`;

export const formulaSayings = bilingual<Sayings<IntervalProblem['cause'] | LinesProblem>>(
  {
    noFormula: () => 'There is nothing to work out yet.',
    longFormula: () => `A formula may have ${LONGEST_FORMULA} characters at most.`,
    manyFormulas: () => `There may be ${MOST_LINES} formulas at most, one on a line.`,
    unexpected: (place) => `${en(place)} does not belong there.`,
    unknownName: (place) => `${en(place)} is not a known function or constant.`,
    unknownLetter: (place) => `${en(place)} has no value here.`,
    unclosed: (place) => `${en(place)} is never closed.`,
    missingValue: (place) => `${en(place)} needs something after it.`,
    missingSign: (place) => `${en(place)} needs a sign before it, such as * or ^.`,
    unclearComma: (place) =>
      `The comma in ${en(place)} can be read in two ways. Use a point for decimals, and log_2 for a base.`,
    hugeNumber: (place) => `${en(place)} is too large a number.`,
    notFinite: () => 'That is too large, or not a real number.',
    backwards: () => 'The end must be greater than the start.',
    narrow: () => 'The end is too close to the start.',
  },
  {
    noFormula: () => 'Nie ma jeszcze czego liczyć.',
    longFormula: () => `Wzór może mieć najwyżej ${LONGEST_FORMULA} znaków.`,
    manyFormulas: () => `Wzorów może być najwyżej ${MOST_LINES}, po jednym w wierszu.`,
    unexpected: (place) => `${pl(place)} nie pasuje w tym miejscu.`,
    unknownName: (place) => `${pl(place)} nie jest znaną funkcją ani stałą.`,
    unknownLetter: (place) => `${pl(place)} nie ma tutaj wartości.`,
    unclosed: (place) => `Nawias ${pl(place)} nie jest zamknięty.`,
    missingValue: (place) => `Po ${pl(place)} czegoś brakuje.`,
    missingSign: (place) => `Przed ${pl(place)} brakuje znaku działania, na przykład * lub ^.`,
    unclearComma: (place) =>
      `Przecinek w ${pl(place)} można odczytać dwojako. Ułamek zapisz z kropką, a podstawę jako log_2.`,
    hugeNumber: (place) => `${pl(place)} to za duża liczba.`,
    notFinite: () => 'To za dużo albo nie jest to liczba rzeczywista.',
    backwards: () => 'Koniec musi być większy od początku.',
    narrow: () => 'Koniec jest za blisko początku.',
  },
);

export const formulaWords = bilingual(
  {
    from: 'From',
    to: 'To',
    formulas: 'Formulas, one on a line',
    onLine: (line: number, sentence: string) => `Line ${line}: ${sentence}`,
    spelling:
      'Write 2x^3, sin(pi*x), sqrt(x), e^-x, |x| or ln x, or the same in LaTeX. Angles are in radians, and log is natural unless it has a base, as in log_2 x.',
  },
  {
    from: 'Od',
    to: 'Do',
    formulas: 'Wzory, po jednym w wierszu',
    onLine: (line, sentence) => `Wiersz ${line}: ${sentence}`,
    spelling:
      'Pisz 2x^3, sin(pi*x), sqrt(x), e^-x, |x| lub ln x, albo to samo w LaTeX-u. Kąty są w radianach, a log bez podstawy to logarytm naturalny; podstawę podaj jak w log_2 x.',
  },
);
