import { pluralFor } from '@critical-mass/words';
import { bilingual } from '../../kit/wording.ts';
import { POINTS, SPARE_BALLS } from './siege.ts';

const [en, pl] = [pluralFor('en'), pluralFor('pl')];
const tenths = (value: number, language: string) =>
  value.toLocaleString(language, { maximumFractionDigits: 1 });
const kegsEn = (count: number) => en(count, { one: 'keg', other: 'kegs' });
const ballsEn = (count: number) => en(count, { one: 'ball', other: 'balls' });
const kegsPl = (count: number) => pl(count, { one: 'beczka', few: 'beczki', other: 'beczek' });

export const siegeWords = bilingual(
  {
    help: [
      `Set off the three red powder kegs. You have ${SPARE_BALLS} balls more than the computer’s gunner needs.`,
      'Drag on the picture, use the sliders or type numbers. Or press ↑ ↓ for the angle and ← → for the speed (finely with Shift), and Space to fire.',
      'A ball stops at the first stone it meets. The faster it hits, the wider the crater. Whatever loses its support falls.',
      `A win scores ${POINTS.win}, plus ${POINTS.ball} for each ball left and ${POINTS.percent} for each percent razed.`,
    ],
    field: 'The cannon and the castle. Up and down set the angle, left and right the speed, and Space fires.',
    angle: 'Angle (°)',
    speed: 'Speed (m/s)',
    fire: 'Fire',
    newCastle: 'New castle',
    balls: 'Balls',
    kegs: 'Kegs left',
    razed: 'Razed',
    goal: 'Set off the three red powder kegs before the balls run out.',
    aim: (angle: number, speed: number) => `${tenths(angle, 'en')}°, ${tenths(speed, 'en')} m/s`,
    place: (across: number, up: number) => `${across} m away, ${up} m up`,
    away: 'The ball flew over the castle.',
    ground: (metres: number) => `The ball hit the ground ${metres} m away.`,
    hit: (place: string, speed: number, radius: number, nearest: number) =>
      `Hit ${place}, at ${speed} m/s. Crater radius ${tenths(radius, 'en')} m. Nearest keg: ${nearest} m.`,
    lit: (count: number, left: number) =>
      `Boom! ${kegsEn(count)} went off. ${left ? `${left} to go.` : 'None is left.'}`,
    ballsLeft: (count: number) => `${ballsEn(count)} left.`,
    won: 'The castle has fallen',
    lost: 'The castle holds',
    summary: (score: number, balls: number, razed: number) =>
      `${en(score, { other: 'points' })}, with ${ballsEn(balls)} left and ${razed}% razed.`,
    standing: (count: number) => `You are out of balls, with ${kegsEn(count)} still whole.`,
  },
  {
    help: [
      `Wysadź trzy czerwone beczki prochu. Masz o ${SPARE_BALLS} kule więcej, niż potrzebuje komputerowy puszkarz.`,
      'Przeciągaj po obrazku, użyj suwaków albo wpisz liczby. Klawisze ↑ ↓ zmieniają kąt, ← → prędkość (z Shiftem dokładniej), a spacja strzela.',
      'Kula zatrzymuje się na pierwszym kamieniu. Im szybciej uderzy, tym większa wyrwa. Co straci oparcie, runie.',
      `Wygrana daje ${POINTS.win} punktów, do tego ${POINTS.ball} za każdą zaoszczędzoną kulę i ${POINTS.percent} za każdy procent zniszczeń.`,
    ],
    field:
      'Armata i zamek. Strzałki w górę i w dół zmieniają kąt, w lewo i w prawo prędkość, a spacja strzela.',
    angle: 'Kąt (°)',
    speed: 'Prędkość (m/s)',
    fire: 'Ognia!',
    newCastle: 'Nowy zamek',
    balls: 'Kule',
    kegs: 'Beczki',
    razed: 'Zniszczenia',
    goal: 'Wysadź trzy czerwone beczki prochu, zanim skończą się kule.',
    aim: (angle, speed) => `${tenths(angle, 'pl')}°, ${tenths(speed, 'pl')} m/s`,
    place: (across, up) => `${across} m od armaty, ${up} m nad ziemią`,
    away: 'Kula przeleciała nad zamkiem.',
    ground: (metres) => `Kula spadła na ziemię ${metres} m od armaty.`,
    hit: (place, speed, radius, nearest) =>
      `Trafienie ${place}, ${speed} m/s. Promień wyrwy: ${tenths(radius, 'pl')} m. Do beczki: ${nearest} m.`,
    lit: (count, left) =>
      `Bum! ${count === 1 ? 'Wybuchła' : 'Wybuchły'} ${kegsPl(count)}. ${['To już wszystkie.', 'Została jedna.', 'Zostały dwie.'][left] ?? ''}`,
    ballsLeft: (count) => `Masz ${pl(count, { one: 'kulę', few: 'kule', other: 'kul' })}.`,
    won: 'Zamek zdobyty',
    lost: 'Zamek się obronił',
    summary: (score, balls, razed) =>
      `${pl(score, { few: 'punkty', other: 'punktów' })}: ${pl(balls, { one: 'kula', few: 'kule', other: 'kul' })} w zapasie i ${razed}% zniszczeń.`,
    standing: (count) => `Kule się skończyły, a ${count === 1 ? 'ocalała' : 'ocalały'} ${kegsPl(count)}.`,
  },
);
