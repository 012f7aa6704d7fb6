import { lessons } from './pl/lessons.ts';
import { puzzles } from './pl/puzzles.ts';
import type { CampaignTexts } from './texts.ts';

export const polishTexts: CampaignTexts = {
  standard: {
    title: 'Szesnasta',
    description:
      'Drzwi się zacięły, a mecz zaczyna się za dziesięć minut. Zsuń dwa Jowisze najwyżej dwa pola od drzwi i odejdź.',
  },
  chapters: {
    'first-shift': 'Pierwsza zmiana',
    'other-planets': 'Inne planety',
    'snack-break': 'Przerwa na pączka',
    demolition: 'Rozbiórka',
    overtime: 'Nadgodziny',
    'loading-bay': 'Rampa',
    'turbine-hall': 'Hala turbin',
    'reactor-core': 'Rdzeń reaktora',
    'ten-minutes': 'Dziesięć minut',
  },
  ending:
    'Ostatnie drzwi wylatują z zawiasów. Homer otrzepuje się z tynku, odbija kartę i wpada do domu równo z pierwszym gwizdkiem. Jutro ktoś zapyta, co się stało ze wszystkimi drzwiami. Ale to jutro.',
  rooms: { ...lessons, ...puzzles },
};
