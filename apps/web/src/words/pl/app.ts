import { common } from '@critical-mass/words/pl';
import type { Words } from '../en/index.ts';

export const app: Words['app'] = {
  ...common.app,
  name: 'Critical Mass',
  home: 'Strona główna',
  howToPlay: 'Jak grać',
  crashedWhy: 'Część aplikacji zawiodła albo nie dała się wczytać. Zapisane pokoje są bezpieczne.',
  downloadDraft: 'Pobierz mój szkic',
  undo: 'Cofnij',
  redo: 'Ponów',
  allRooms: 'Lista pokoi',
  nextRoom: 'Następny pokój',
  editCopy: 'Edytuj kopię',
  aboutRoom: 'O tym pokoju',
  playYourself: 'Zagraj samodzielnie',
  openInApp: 'Otwórz w Critical Mass',
  sendResults: 'Wyślij moje wyniki',
  untitled: 'Pokój bez nazwy',
  untitledPack: 'Zestaw bez nazwy',
  homer: 'Homer',
  floor: 'Podłoga',
  dateTime: (time) => new Date(time).toLocaleString('pl', { dateStyle: 'medium', timeStyle: 'short' }),
};

export const settings: Words['settings'] = {
  ...common.settings,
  hasForecast: 'Prognoza wybuchów',
  forecastHint: 'Zaznacza pola, które obejmie wybuch, oraz ruchy, które zabiłyby Homera.',
  warnsOfLoss: 'Informuj, gdy z pokoju nie da się już uciec',
};
