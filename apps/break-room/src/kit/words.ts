import { bilingual } from './wording.ts';

export const kitWords = bilingual(
  {
    howItWorks: 'How it works',
    controls: 'Controls',
    newGame: 'New game',
    playAgain: 'Play again',
    noScores: 'No scores yet.',
    number: (least: string, most: string) => `Type a number from ${least} to ${most}.`,
    wholeNumber: (least: string, most: string) => `Type a whole number from ${least} to ${most}.`,
    slider: (label: string) => `${label}, slider`,
    abandon: 'Leave this game?',
    abandonWhy: 'It is not finished, and will be lost.',
    leave: 'Leave the game',
    stay: 'Keep playing',
  },
  {
    howItWorks: 'Jak to działa',
    controls: 'Sterowanie',
    newGame: 'Nowa gra',
    playAgain: 'Zagraj jeszcze raz',
    noScores: 'Nie ma jeszcze wyników.',
    number: (least, most) => `Wpisz liczbę od ${least} do ${most}.`,
    wholeNumber: (least, most) => `Wpisz liczbę całkowitą od ${least} do ${most}.`,
    slider: (label) => `${label}, suwak`,
    abandon: 'Porzucić tę grę?',
    abandonWhy: 'Nie jest skończona i przepadnie.',
    leave: 'Porzuć grę',
    stay: 'Graj dalej',
  },
);
