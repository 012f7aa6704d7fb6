import type { Words } from '../en/index.ts';

export const solver: Words['solver'] = {
  watch: 'Obejrzyj',
  crashed: 'Solver niespodziewanie przerwał pracę',

  unverifiedRoom: 'Nie jest znane wyjście z tego pokoju, więc może go nie być.',
  unverifiedRooms: (titles) => `Nie jest znane wyjście z pokoi: ${titles}.`,
  looking: 'Solver go szuka…',
  shareAnyway: 'Udostępnij mimo to',
};
