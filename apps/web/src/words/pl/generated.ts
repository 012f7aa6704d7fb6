import { pluralFor } from '@critical-mass/words';
import type { WorkshopWords } from '../en/workshop.ts';

const plural = pluralFor('pl');
const days = (count: number) => plural(count, { one: 'dzień', other: 'dni' });

export const random: WorkshopWords['random'] = {
  title: 'Losowy pokój',
  another: 'Kolejny pokój',
  roomTitle: (_title, seed) => `Pokój nr ${seed}`,
  making: 'Budowanie pokoju…',
  failed: 'Nie udało się zbudować pokoju.',
  style: 'Rodzaj',
  styles: { puzzle: 'Łamigłówka', classic: 'Klasyczny' },
  looks: { puzzle: 'Mały pokój z haczykiem.', classic: 'Duży pokój, dużo chodzenia.' },
  difficulties: { easy: 'Łatwy', medium: 'Średni', hard: 'Trudny' },
  needs: {
    puzzle: {
      easy: 'Szybki, na rozgrzewkę.',
      medium: 'Trzeba chwilę pomyśleć.',
      hard: 'Rzadko udaje się za pierwszym razem.',
    },
    classic: {
      easy: 'Wystarczy pchać.',
      medium: 'Trzeba zmienić Saturna w Jowisza.',
      hard: 'Najpierw trzeba wysadzić ścianę.',
    },
  },
};

export const daily: WorkshopWords['daily'] = {
  title: 'Pokój dnia',
  calendar: 'Kalendarz',
  date: (date) => date.toLocaleDateString('pl', { dateStyle: 'medium', timeZone: 'UTC' }),
  previousMonth: 'Poprzedni miesiąc',
  nextMonth: 'Następny miesiąc',
  notEscaped: 'Bez ucieczki',
  onItsDay: 'Ucieczka tego samego dnia',
  currentStreak: 'Seria',
  bestStreak: 'Najdłuższa seria',
  days,
  streak: (count) => `Seria: ${days(count)}`,
  streakRule: 'Aby utrzymać serię, uciekaj z każdego pokoju w jego dniu. Za minione dni też są gwiazdki.',
  doneToday: 'Dziś zaliczone.',
  dueToday: 'Przedłuż ją dziś.',
  early: 'Dzień tego pokoju jeszcze nie nadszedł.',
  playToday: 'Zagraj w dzisiejszy pokój',
  result: (time, par) => `${time} s${par === null ? '' : ` (norma ${par} s)`}`,
  copy: 'Kopiuj mój wynik',
  copied: 'Skopiowano. Niczego nie zdradza.',
};
