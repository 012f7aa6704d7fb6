import { pluralFor } from '@critical-mass/words';
import { bilingual } from '../../kit/wording.ts';
import { POINTS } from './snake.ts';

const [en, pl] = [pluralFor('en'), pluralFor('pl')];

export const snakeWords = bilingual(
  {
    help: [
      'Eat apples to grow, and keep off the walls and your own body. Fill the board to win.',
      'Steer with the arrows or W A S D, click or tap where you want to go, or swipe. Space or P pauses.',
      'Step by step, the snake moves only when you tell it to.',
      `An apple scores ${POINTS.fresh}, less 1 for each step of detour, down to ${POINTS.stale}. A full board adds ${POINTS.fullBoard}.`,
    ],
    board: (size: string) => `The board, ${size}. Steer with the arrow keys.`,
    pace: 'Pace',
    paces: { steps: 'Step by step', slow: 'Slow', normal: 'Normal', fast: 'Fast' },
    size: 'Board',
    score: 'Score',
    lengthName: 'Length',
    worth: 'Apple',
    start: 'Start',
    pause: 'Pause',
    resume: 'Resume',
    ways: { up: 'up', down: 'down', left: 'left', right: 'right' },
    go: (way: string) => `Go ${way}`,
    ready: 'Choose a direction to start.',
    paused: 'Paused. Choose a direction to go on.',
    refused: 'A snake cannot go backwards.',
    length: (length: number) => `Length ${length}.`,
    apple: (way: string) => `Apple: ${way}.`,
    heading: (way: string) => `Heading ${way}.`,
    blocked: (ways: string) => `Blocked: ${ways}.`,
    fates: {
      wall: 'The snake hit the wall.',
      self: 'The snake bit itself.',
      full: 'The snake fills the whole board.',
    },
    won: 'You win',
    lost: 'Game over',
    summary: (score: number, length: number) =>
      `${en(score, { other: 'points' })}, at a length of ${length}.`,
  },
  {
    help: [
      'Zjadaj jabłka, żeby rosnąć. Omijaj ściany i własne ciało. Wygrasz, gdy zapełnisz planszę.',
      'Steruj strzałkami lub klawiszami W A S D, klikaj albo stukaj tam, dokąd chcesz iść, lub przesuwaj palcem. Spacja lub P to pauza.',
      'W grze krok po kroku wąż rusza się tylko na twoje polecenie.',
      `Jabłko daje ${POINTS.fresh} punktów, o 1 mniej za każdy nadłożony krok, ale co najmniej ${POINTS.stale}. Pełna plansza to dodatkowe ${POINTS.fullBoard}.`,
    ],
    board: (size) => `Plansza ${size}. Steruj strzałkami.`,
    pace: 'Tempo',
    paces: { steps: 'Krok po kroku', slow: 'Wolne', normal: 'Zwykłe', fast: 'Szybkie' },
    size: 'Plansza',
    score: 'Wynik',
    lengthName: 'Długość',
    worth: 'Jabłko',
    start: 'Start',
    pause: 'Pauza',
    resume: 'Wznów',
    ways: { up: 'w górę', down: 'w dół', left: 'w lewo', right: 'w prawo' },
    go: (way) => `Idź ${way}`,
    ready: 'Wybierz kierunek, żeby zacząć.',
    paused: 'Pauza. Wybierz kierunek, żeby grać dalej.',
    refused: 'Wąż nie umie się cofać.',
    length: (length) => `Długość: ${length}.`,
    apple: (way) => `Jabłko: ${way}.`,
    heading: (way) => `Kierunek: ${way}.`,
    blocked: (ways) => `Nie ma przejścia: ${ways}.`,
    fates: {
      wall: 'Wąż uderzył w ścianę.',
      self: 'Wąż ugryzł sam siebie.',
      full: 'Wąż zapełnił całą planszę.',
    },
    won: 'Wygrana',
    lost: 'Koniec gry',
    summary: (score, length) => `${pl(score, { few: 'punkty', other: 'punktów' })} przy długości ${length}.`,
  },
);
