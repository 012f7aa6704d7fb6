import { pluralFor } from '@critical-mass/words';
import { bilingual } from '../../kit/wording.ts';
import { COASTING_STEPS } from './crowd.ts';
import { HALL } from './room.ts';

export const evacuationWords = bilingual(
  {
    help: [
      `Everybody in a hall of ${HALL.width} × ${HALL.height} m runs for the one door.`,
      `Whoever hits a wall or a person coasts for ${COASTING_STEPS} steps, drawn as a ring, and then turns to the door again.`,
      'The study times whole evacuations for several body sizes and head counts. The same seed gives the same chart.',
      'It is a toy. Plan no real building with it.',
    ],
    mode: 'What to show',
    modes: { drill: 'One drill', study: 'The study' },
    count: 'Head count',
    size: 'Body size (m)',
    door: 'Door width (m)',
    speed: 'Speed',
    time: 'Time',
    inside: 'Inside',
    out: 'Out',
    hall: 'The hall from above, with its door on the right.',
    allOut: (time: string) => `Everybody is out after ${time}.`,
    jammed: (time: string) => `Some are still inside after ${time}, so the drill is called off.`,
    method: (runs: number) =>
      `Each point is the time until the last person is out, as a mean of ${runs} drills.`,
    timeOut: 'Time to get out (s)',
    across: 'Chart it against',
    people: (count: number) => `${count} people`,
    jam: 'jammed',
    chart: 'The time to get out, by body size and head count. The table below has the figures.',
  },
  {
    help: [
      `Wszyscy w hali ${HALL.width} × ${HALL.height} m biegną do jedynych drzwi.`,
      `Kto wpadnie na ścianę lub na kogoś, sunie bezwładnie przez ${COASTING_STEPS} kroków (widać go wtedy jako pierścień), po czym znów skręca do drzwi.`,
      'Badanie mierzy całe ewakuacje dla kilku szerokości ciała i liczb osób. To samo ziarno daje ten sam wykres.',
      'To zabawka. Nie projektuj z nią prawdziwych budynków.',
    ],
    mode: 'Co pokazać',
    modes: { drill: 'Jedna próba', study: 'Badanie' },
    count: 'Liczba osób',
    size: 'Szerokość ciała (m)',
    door: 'Szerokość drzwi (m)',
    speed: 'Tempo',
    time: 'Czas',
    inside: 'W środku',
    out: 'Na zewnątrz',
    hall: 'Hala z góry, z drzwiami po prawej.',
    allOut: (time) => `Wszyscy wyszli po ${time}.`,
    jammed: (time) => `Po ${time} ktoś nadal jest w środku, więc próbę przerwano.`,
    method: (runs) => `Każdy punkt to czas wyjścia ostatniej osoby, jako średnia z ${runs} prób.`,
    timeOut: 'Czas ewakuacji (s)',
    across: 'Oś pozioma',
    people: (count) => pluralFor('pl')(count, { one: 'osoba', few: 'osoby', many: 'osób', other: 'osoby' }),
    jam: 'zator',
    chart: 'Czas ewakuacji według szerokości ciała i liczby osób. Liczby są w tabeli poniżej.',
  },
);
