import { bilingual } from '../../kit/wording.ts';

export const walkWords = bilingual(
  {
    help: [
      'All walkers start at 0. At each step, each goes one place right with the chance you choose, or else one place left.',
      'The bars count the walkers at each position. The line is the binomial curve, which is what theory expects.',
      'After n steps with chance p, theory gives a mean of n(2p − 1) and a variance of 4np(1 − p).',
    ],
    walkers: 'Walkers',
    steps: 'Steps',
    chance: 'Chance of a step right',
    taken: 'Steps taken',
    mean: 'Mean',
    variance: 'Variance',
    position: 'Position',
    curve: 'Binomial curve',
    theory: (mean: string, variance: string) => `Theory: mean ${mean}, variance ${variance}.`,
    over: (mean: string, variance: string) => `The walk is over: mean ${mean}, variance ${variance}.`,
    chart: (least: number, most: number) => `How many walkers are at each position from ${least} to ${most}.`,
  },
  {
    help: [
      'Wszyscy wędrowcy ruszają z zera. W każdym kroku idą o jedno pole w prawo z wybranym prawdopodobieństwem, a w przeciwnym razie w lewo.',
      'Słupki liczą wędrowców w każdym położeniu. Linia to rozkład dwumianowy, czyli przewidywanie teorii.',
      'Po n krokach z prawdopodobieństwem p teoria daje średnią n(2p − 1) i wariancję 4np(1 − p).',
    ],
    walkers: 'Wędrowcy',
    steps: 'Kroki',
    chance: 'Prawdopodobieństwo kroku w prawo',
    taken: 'Zrobione kroki',
    mean: 'Średnia',
    variance: 'Wariancja',
    position: 'Położenie',
    curve: 'Rozkład dwumianowy',
    theory: (mean, variance) => `Teoria: średnia ${mean}, wariancja ${variance}.`,
    over: (mean, variance) => `Koniec wędrówki: średnia ${mean}, wariancja ${variance}.`,
    chart: (least, most) => `Liczba wędrowców w każdym położeniu od ${least} do ${most}.`,
  },
);
