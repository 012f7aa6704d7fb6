import type { CampaignTexts } from './texts.ts';

export const polishTexts: CampaignTexts = {
  standard: {
    title: 'Szesnasta',
    description:
      'Drzwi się zacięły, a mecz zaczyna się za dziesięć minut. Zsuń dwa Jowisze najwyżej dwa pola od drzwi i odejdź.',
  },
  chapters: {
    'first-shift': 'Pierwsza zmiana',
  },
  rooms: {
    'two-of-a-kind': {
      title: 'Dwa do pary',
      description:
        'Dopchnij jednego Jowisza do drugiego. Po pięciu sekundach wybuchną, więc odejdź, a potem wyjdź przez drzwi.',
    },
    'special-delivery': {
      title: 'Dostawa pod drzwi',
      description: 'Wybuch Jowisza sięga na dwa pola. Połącz parę tam, gdzie odczują to drzwi.',
    },
    stockroom: {
      title: 'Magazyn',
      description: 'Skrzynie przesuwa się pojedynczo i niczego nie da się ciągnąć. Zrób Jowiszowi miejsce.',
    },
    'take-cover': {
      title: 'Zachowaj odstęp',
      description:
        'Ściany nie chronią, liczy się tylko odległość. Otwórz sobie drogę odwrotu, zanim zapalisz lont.',
    },
  },
};
