import { common } from '@critical-mass/words/pl';
import type { Words } from '../words.ts';

export const app: Words['app'] = {
  ...common.app,
  name: 'Critical Mass',
  home: 'Strona główna',
  crashedWhy: 'Część aplikacji zawiodła albo nie dała się wczytać. Zapisane pokoje są bezpieczne.',
  downloadDraft: 'Pobierz mój szkic',
  undo: 'Cofnij',
  redo: 'Ponów',
  untitled: 'Pokój bez nazwy',
  untitledPack: 'Zestaw bez nazwy',
  homer: 'Homer',
  floor: 'Podłoga',
  dateTime: (time) => new Date(time).toLocaleString('pl', { dateStyle: 'medium', timeStyle: 'short' }),
};

export const home: Words['home'] = {
  headline: 'Dziesięć minut, żeby wysadzić drzwi.',
  story:
    'W elektrowni wybiła szesnasta, a Homerowi zacięły się drzwi. Zsuwaj rozszczepialne planety, uważaj na pączki i wyprowadź go, zanim zacznie się mecz.',
  play: 'Graj',
  design: 'Zaprojektuj pokój',
  campaign: 'Kampania',
  continue: (title) => `Kontynuuj: ${title}`,
  games: {
    title: 'Rozpoczęte gry',
    showAll: (count) => `Pokaż wszystkie (${count})`,
    showFewer: 'Pokaż mniej',
    remove: (title) => `Usuń grę: ${title}`,
    removed: 'Usunięto',
    alone: 'Otwórz sam pokój',
    unknown: 'Nieznany pokój',
    looking: 'Trwa szukanie…',
    openAgain: 'Aby grać dalej, otwórz ponownie jego link.',
  },
  standardRoom: 'Pokój standardowy',
  breakRoom: 'Pokój socjalny',
  lines: {
    guide: 'Każda reakcja pokazana w małym pokoju.',
    daily: 'Codziennie nowy, ten sam dla wszystkich.',
    random: 'Łatwy, średni lub trudny, zawsze z wyjściem.',
    play: 'Dwadzieścia na dwadzieścia, z każdym obiektem.',
    rooms: 'Twoje projekty, zestawy i kopie zapasowe.',
    fame: 'Twoje najlepsze ucieczki do obejrzenia.',
  },
};

export const settings: Words['settings'] = {
  ...common.settings,
  hasForecast: 'Prognoza wybuchów',
  forecastHint: 'Zaznacza pola, które obejmie wybuch, oraz ruchy, które zabiłyby Homera.',
  warnsOfLoss: 'Informuj, gdy z pokoju nie da się już uciec',
};
