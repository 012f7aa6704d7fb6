import { bilingual } from '../kit/wording.ts';

export const shellWords = bilingual(
  {
    name: 'Break room',
    allPrograms: 'All programs',
    mainGame: 'Back to Critical Mass',
    backUp: 'Back up in My rooms',
    welcome: 'The kettle is on, and the old computer in the corner is free.',
    sections: { games: 'Games', simulations: 'Simulations', tools: 'Desk tools' },
    unknown: (id: string) => `There is no program called “${id}”. These are the ones we have.`,
    loading: 'Loading…',
    crashedWhy: 'This program failed, or could not be loaded. Your scores are safe.',
  },
  {
    name: 'Pokój socjalny',
    allPrograms: 'Wszystkie programy',
    mainGame: 'Wróć do Critical Mass',
    backUp: 'Zrób kopię w Moich pokojach',
    welcome: 'Woda na herbatę już się grzeje, a stary komputer w kącie jest wolny.',
    sections: { games: 'Gry', simulations: 'Symulacje', tools: 'Narzędzia biurowe' },
    unknown: (id) => `Nie ma programu o nazwie „${id}”. Oto te, które mamy.`,
    loading: 'Wczytywanie…',
    crashedWhy: 'Ten program zawiódł albo nie dał się wczytać. Wyniki są bezpieczne.',
  },
);
