import { bilingual } from '../../kit/wording.ts';

export const lotteryWords = bilingual(
  {
    help: [
      'Click the drum, or the button under it, three times: to release the balls, to start the blower, and to draw.',
      'The balls fall under gravity, and keep 95% of their kinetic energy at each collision. The box at the top holds one at a time.',
      'The seed moves each ball a little in its rack. Your timing changes the draw too, so let the machine click for you to repeat one.',
    ],
    balls: 'Balls',
    draws: 'To draw',
    automatic: 'The machine clicks for me',
    drum: 'The drum, with its box at the top.',
    drawn: 'Balls drawn',
    presses: {
      racked: '1. Release the balls',
      released: '2. Start the blower',
      blowing: '3. Draw',
      drawing: 'Drawing…',
      done: 'New draw',
    },
    stages: {
      racked: 'The balls are in their rack.',
      released: 'The balls are loose.',
      blowing: 'The blower is on.',
      drawing: 'The box is open.',
    },
    ball: (number: number) => `Ball ${number}.`,
    result: (numbers: string) => `The draw: ${numbers}.`,
  },
  {
    help: [
      'Kliknij bęben albo przycisk pod nim trzy razy: żeby zwolnić kule, włączyć dmuchawę i losować.',
      'Kule spadają pod wpływem grawitacji i w każdym zderzeniu zachowują 95% energii kinetycznej. Komora u góry mieści jedną naraz.',
      'Ziarno lekko przesuwa każdą kulę w kasecie. Wynik zależy też od chwili kliknięcia, więc żeby go powtórzyć, pozwól klikać maszynie.',
    ],
    balls: 'Kule',
    draws: 'Do wylosowania',
    automatic: 'Maszyna klika za mnie',
    drum: 'Bęben z komorą u góry.',
    drawn: 'Wylosowane kule',
    presses: {
      racked: '1. Zwolnij kule',
      released: '2. Włącz dmuchawę',
      blowing: '3. Losuj',
      drawing: 'Trwa losowanie…',
      done: 'Nowe losowanie',
    },
    stages: {
      racked: 'Kule są w kasecie.',
      released: 'Kule są zwolnione.',
      blowing: 'Dmuchawa pracuje.',
      drawing: 'Komora jest otwarta.',
    },
    ball: (number) => `Kula ${number}.`,
    result: (numbers) => `Wynik losowania: ${numbers}.`,
  },
);
