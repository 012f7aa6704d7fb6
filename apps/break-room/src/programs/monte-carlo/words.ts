import { figure } from '../../kit/numbers.ts';
import type { Sayings } from '../../kit/outcome.ts';
import { bilingual } from '../../kit/wording.ts';
import type { CurveProblem } from './rectangle.ts';
import { MOST_SHOWN } from './throws.ts';

export const monteCarloWords = bilingual(
  {
    help: [
      'Points land at random in the smallest rectangle around the curve. The share that lands under the curve, times the rectangle’s area, estimates the integral.',
      'About two runs in three come within one standard error of the truth. Four times the points halve the error.',
      `The first ${figure(MOST_SHOWN, 'en')} points are shown, and all are counted.`,
    ],
    formula: 'Function',
    total: 'Points to throw',
    estimate: 'Estimate',
    error: 'Standard error',
    hits: 'Under the curve',
    curve: 'Curve',
    under: 'Under',
    over: 'Over',
    rectangle: (width: string, height: string) => `Rectangle ${width} × ${height}`,
    chart: 'The curve in its rectangle, with the points that were thrown.',
    result: (estimate: string, error: string) => `The integral is about ${estimate} ± ${error}.`,
    fewHits: 'Too few points landed under the curve to trust that. Throw more, or narrow the interval.',
  },
  {
    help: [
      'Punkty padają losowo w najmniejszy prostokąt wokół krzywej. Część, która trafia pod krzywą, pomnożona przez pole prostokąta, przybliża całkę.',
      'Mniej więcej dwa wyniki na trzy różnią się od prawdy o mniej niż błąd standardowy. Cztery razy więcej punktów zmniejsza błąd o połowę.',
      `Widać pierwsze ${figure(MOST_SHOWN, 'pl')} punktów, a liczą się wszystkie.`,
    ],
    formula: 'Funkcja',
    total: 'Liczba punktów',
    estimate: 'Przybliżenie',
    error: 'Błąd standardowy',
    hits: 'Pod krzywą',
    curve: 'Krzywa',
    under: 'Pod',
    over: 'Nad',
    rectangle: (width, height) => `Prostokąt ${width} × ${height}`,
    chart: 'Krzywa w swoim prostokącie i rzucone punkty.',
    result: (estimate, error) => `Całka wynosi około ${estimate} ± ${error}.`,
    fewHits: 'Pod krzywą trafiło za mało punktów, żeby temu ufać. Rzuć więcej albo zawęź przedział.',
  },
);

/** A search ends a hair from a round number, which is the place that the person would name. */
const near = (x: number) => (Math.abs(x) < 1e-7 ? 0 : x);

export const curveSayings = bilingual<Sayings<CurveProblem>>(
  {
    negative: ({ x, y }) =>
      `The function is negative: it is ${figure(y, 'en', 4)} at ${figure(near(x), 'en', 5)}. This method needs one that is never below zero.`,
    noValue: ({ x }) =>
      `The function has no real value at ${figure(near(x), 'en', 5)}. Choose another interval.`,
    unbounded: ({ x }) =>
      `The function grows too large near ${figure(near(x), 'en', 5)}, so no rectangle holds it.`,
    zero: () => 'The function is zero wherever it was tried, so there is no rectangle to throw points at.',
  },
  {
    negative: ({ x, y }) =>
      `Funkcja jest ujemna: w punkcie ${figure(near(x), 'pl', 5)} ma wartość ${figure(y, 'pl', 4)}. Ta metoda wymaga funkcji nieujemnej.`,
    noValue: ({ x }) =>
      `Funkcja nie ma wartości rzeczywistej w punkcie ${figure(near(x), 'pl', 5)}. Wybierz inny przedział.`,
    unbounded: ({ x }) =>
      `W pobliżu punktu ${figure(near(x), 'pl', 5)} funkcja rośnie za bardzo i nie zmieści się w żadnym prostokącie.`,
    zero: () =>
      'Funkcja jest zerem wszędzie, gdzie ją sprawdzono, więc nie ma prostokąta, w który można rzucać.',
  },
);
