import { pluralFor } from '@critical-mass/words';
import { common } from '@critical-mass/words/pl';
import type { Words } from '../en/index.ts';

const plural = pluralFor('pl');

export const scores: Words['scores'] = {
  ...common.scores,
  par: 'Norma',
  hinted: 'Z podpowiedziami',
  whyHinted:
    'Żarówka oznacza wynik z pomocą podpowiedzi lub powtórki. Zagraj ponownie, by mieć wynik bez niej.',
  unsaved: 'Nie zapisano',
  stars: (count) => `${count} z 3 gwiazdek`,
  shareRun: 'Wyślij powtórkę',
  escapedRooms: 'Ukończone pokoje',
  progress: (done, all, stars) =>
    `Ukończono ${done} z ${plural(all, { one: 'pokoju', other: 'pokoi' })} · ${stars} z ${all * 3} gwiazdek`,
  revised: 'Zmieniony',
  theEnd: 'Koniec',
  begin: 'Zacznij',
  carryOn: 'Kontynuuj',
};
