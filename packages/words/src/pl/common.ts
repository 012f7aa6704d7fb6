import type { CommonWords } from '../index.ts';

export const common: CommonWords = {
  app: {
    close: 'Zamknij',
    dismiss: 'Ukryj',
    cancel: 'Anuluj',
    tryAgain: 'Spróbuj ponownie',
    crashed: 'Coś poszło nie tak',
    reload: 'Odśwież',
    date: (time) => new Date(time).toLocaleDateString('pl', { dateStyle: 'medium' }),
  },
  update: {
    updateReady: 'Nowa wersja jest gotowa.',
    update: 'Zaktualizuj',
    closeOtherTabs: 'Najpierw zamknij pozostałe karty Critical Mass, żeby niczego w nich nie przerwać.',
  },
  settings: {
    title: 'Ustawienia',
    language: 'Język',
    theme: 'Motyw',
    auto: 'Jak w przeglądarce',
    light: 'Jasny',
    dark: 'Ciemny',
    nameHint: 'Widoczne w galerii sław tej przeglądarki.',
    hasSound: 'Dźwięk',
    volume: 'Głośność',
  },
  scores: {
    fame: 'Galeria sław',
    time: 'Czas',
    score: 'Wynik',
    place: '#',
    name: 'Imię',
    date: 'Data',
    nobody: 'Gracz',
    yourName: 'Twoje imię',
  },
  storage: {
    title: 'Zapisywanie',
    topics: {
      rooms: 'pokoje i zestawy',
      texts: 'poprawiane teksty',
      results: 'wyniki testów',
      scores: 'wyniki',
      games: 'rozpoczęte gry',
      settings: 'ustawienia',
    },
    refused: (what) =>
      `Przeglądarka nie zapisała Twojej pracy (${what}): jej pamięć jest pełna lub zablokowana. Nie zamykaj tej karty, a będzie próbować dalej.`,
    stillRefused: 'Pamięć nadal jest pełna lub zablokowana.',
    savedNow: 'Wszystko jest już zapisane.',
    notPromised:
      'Przeglądarka nie zgodziła się przechowywać Twojej pracy na stałe i może ją usunąć po tygodniu bez odwiedzin lub gdy zabraknie miejsca.',
    backupLacks: 'Kopia zapasowa nie obejmuje rozpoczętych gier ani ustawień.',
    backUp: 'Pobierz kopię',
  },
};
