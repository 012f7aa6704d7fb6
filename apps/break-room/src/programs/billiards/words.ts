import { pluralFor } from '@critical-mass/words';
import type { Vector } from '../../discs/shapes.ts';
import { bilingual } from '../../kit/wording.ts';
import { FULL_SPEED, LEAST_SPEED, PENALTY } from './game.ts';

const en = pluralFor('en');
const pl = pluralFor('pl');
const listed = (language: string, numbers: readonly number[]) =>
  new Intl.ListFormat(language).format(numbers.map(String));

const balls = (count: number) => en(count, { one: 'ball', other: 'balls' });
const shots = (count: number) => en(count, { one: 'shot', other: 'shots' });
const bile = (count: number) => pl(count, { one: 'bila', few: 'bile', other: 'bil' });
const uderzenia = (count: number) => pl(count, { one: 'uderzenie', few: 'uderzenia', other: 'uderzeń' });

export const billiardsWords = bilingual(
  {
    help: [
      `Pot the numbered balls, in any order, in as few shots as you can. Potting the white adds ${shots(PENALTY)}, and it comes back at a random spot.`,
      'Press or drag on the cloth to aim. Then pull away from the white ball for power and let go, or use the slider and Shoot.',
      'Keys: ← and → aim (finely with Shift, quickly with Page Up and Page Down), N picks the next ball, ↑ and ↓ set the power, Space shoots.',
      'Or type the velocity as x and y, and press Enter.',
      'The score is 1,000 times the balls, divided by the shots.',
    ],
    table:
      'Billiard table. Left and right arrows aim, N picks a ball, up and down set the power, Space shoots.',
    left: 'Balls left',
    shots: 'Shots',
    power: 'Power',
    shoot: 'Shoot',
    turnLeft: 'Aim a little to the left',
    turnRight: 'Aim a little to the right',
    components: { x: 'Velocity x (right)', y: 'Velocity y (up)' },
    speed: (speed: number) => `Together: ${speed} cm/s.`,
    unplayable: (speed: number) =>
      `Together x and y make ${speed} cm/s. A shot must be from ${LEAST_SPEED} to ${FULL_SPEED} cm/s.`,
    shootTyped: 'Shoot at this velocity',
    positions: 'Positions from the white ball, in cm',
    place: (x: number, y: number) => `x ${x}, y ${y}`,
    ball: (number: number) => `ball ${number}`,
    pocket: ({ x, y }: Vector) => `${y > 0 ? 'top' : 'bottom'} ${x > 0 ? 'right' : 'left'} pocket`,
    cushion: 'cushion',
    aimed: (target: string, percent: number) => `In line: ${target}. Power ${percent}%.`,
    count: 'Balls to pot',
    balls,
    opening: 'Press on the cloth to aim, then shoot.',
    rolling: 'Rolling…',
    missed: 'Nothing went down.',
    potted: (numbers: readonly number[]) =>
      `Potted ${numbers.length > 1 ? 'balls' : 'ball'} ${listed('en-GB', numbers)}.`,
    foul: `The white went down: ${shots(PENALTY)} added.`,
    cleared: 'Table cleared!',
    summary: (count: number, taken: number, score: number) =>
      `${balls(count)} in ${shots(taken)}: ${en(score, { one: 'point', other: 'points' })}.`,
  },
  {
    help: [
      `Wbij bile z numerami, w dowolnej kolejności, jak najmniejszą liczbą uderzeń. Wbita biała kosztuje ${uderzenia(PENALTY)} i wraca w losowe miejsce.`,
      'Naciśnij sukno lub przeciągnij po nim, aby wycelować. Potem chwyć białą bilę, odciągnij, by nabrać siły, i puść – albo użyj suwaka i przycisku Uderz.',
      'Klawisze: ← i → celują (z Shiftem dokładniej, Page Up i Page Down szybciej), N wybiera następną bilę, ↑ i ↓ zmieniają siłę, spacja uderza.',
      'Możesz też wpisać składowe prędkości x i y, a potem nacisnąć Enter.',
      'Wynik to 1000 razy liczba bil, podzielone przez liczbę uderzeń.',
    ],
    table:
      'Stół bilardowy. Strzałki w lewo i w prawo celują, N wybiera bilę, strzałki w górę i w dół zmieniają siłę, spacja uderza.',
    left: 'Bile na stole',
    shots: 'Uderzenia',
    power: 'Siła',
    shoot: 'Uderz',
    turnLeft: 'Celuj odrobinę w lewo',
    turnRight: 'Celuj odrobinę w prawo',
    components: { x: 'Prędkość x (w prawo)', y: 'Prędkość y (w górę)' },
    speed: (speed) => `Wypadkowa: ${speed} cm/s.`,
    unplayable: (speed) =>
      `Wypadkowa x i y to ${speed} cm/s, a musi wynosić od ${LEAST_SPEED} do ${FULL_SPEED} cm/s.`,
    shootTyped: 'Uderz z tą prędkością',
    positions: 'Położenia względem białej bili, w cm',
    place: (x, y) => `x ${x.toLocaleString('pl')}; y ${y.toLocaleString('pl')}`,
    ball: (number) => `bila ${number}`,
    pocket: ({ x, y }) => `${x > 0 ? 'prawa' : 'lewa'} ${y > 0 ? 'górna' : 'dolna'} łuza`,
    cushion: 'banda',
    aimed: (target, percent) => `Na linii: ${target}. Siła ${percent}%.`,
    count: 'Bile do wbicia',
    balls: bile,
    opening: 'Naciśnij sukno, aby wycelować, i uderz.',
    rolling: 'Bile się toczą…',
    missed: 'Nic nie wpadło.',
    potted: (numbers) => `${numbers.length > 1 ? 'Wpadły bile' : 'Wpadła bila'} ${listed('pl', numbers)}.`,
    foul: `Wpadła biała: ${uderzenia(PENALTY)} kary.`,
    cleared: 'Stół wyczyszczony!',
    summary: (count, taken, score) =>
      `${bile(count)}, ${uderzenia(taken)}: ${pl(score, { one: 'punkt', few: 'punkty', other: 'punktów' })}.`,
  },
);
