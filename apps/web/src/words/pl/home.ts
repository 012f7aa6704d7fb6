import type { WorkshopWords } from '../en/workshop.ts';

export const home: WorkshopWords['home'] = {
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
  visits: {
    title: 'Otwarte pokoje i zestawy',
    notEscaped: 'Jeszcze bez ucieczki',
    remove: (title) => `Usuń z tej listy: ${title}`,
    removed: (title) => `Usunięto z listy „${title}”. Gwiazdki zostają.`,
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
