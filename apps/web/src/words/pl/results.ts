import { pluralFor } from '@critical-mass/words';
import type { WorkshopWords } from '../en/workshop.ts';

const plural = pluralFor('pl');
const realTime = (seconds: number) =>
  seconds < 90 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;

export const results: WorkshopWords['results'] = {
  title: 'Wyniki testów',
  all: 'Wszystkie wyniki',
  back: 'Wróć do wyników',
  edit: 'Edytuj pokój',
  none: 'Nie ma jeszcze wyników. Udostępnij pokój i poproś graczy o użycie „Wyślij moje wyniki”. Ich link lub plik otwórz tutaj.',
  failed: 'Nie da się otworzyć tych wyników',
  unreadable: 'Nie da się odczytać pokoju z tych wyników.',
  filed: (name, rooms) =>
    `Zapisano wyniki (${name}) dla ${plural(rooms, { one: 'pokoju', other: 'pokoi' })}.`,
  nothingNew: 'Te wyniki już masz.',
  anonymous: 'Gracz',
  players: (count) => `Wyniki od ${plural(count, { one: 'gracza', other: 'graczy' })}`,
  attempts: (count) => plural(count, { one: 'próba', few: 'próby', other: 'prób' }),
  finishedCount: (finished, all) =>
    `Ukończyło: ${finished} z ${plural(all, { one: 'gracza', other: 'graczy' })}`,
  finished: 'Ukończono',
  unfinished: 'Nie ukończono',
  remove: (name) => `Usuń wyniki: ${name}`,
  version: 'Grana wersja',
  played: (version) => `Grana wersja: ${version}.`,
  presentVersion: 'Pokój taki jak teraz',
  otherVersion: (date) => `Inna wersja, grana od ${date}`,
  notYours: 'Żaden z twoich pokoi nie przypomina tego. Możesz wybrać jeden poniżej.',
  filedUnder: 'Przypisane do',
  noRoom: 'Żadnego pokoju',
  skipsIdea: (event) => `Pominięto twój pomysł – ${event}`,
  beatsPar: 'Szybciej niż twoja norma',
  ratings: [
    'Bez oceny',
    '1 na 5: słaby',
    '2 na 5: taki sobie',
    '3 na 5: dobry',
    '4 na 5: bardzo dobry',
    '5 na 5: świetny',
  ],
  endings: {
    escaped: (time) => `Ucieczka w ${time} s`,
    killed: (time) => `Śmierć w ${time} s`,
    timeout: (time) => `Koniec czasu w ${time} s`,
    restarted: (time) => `Od nowa w ${time} s`,
    left: (time) => `Przerwano w ${time} s`,
  },
  effort: ({ seconds, deaths, undos, hints }) =>
    [
      `${realTime(seconds)} czasu rzeczywistego`,
      deaths > 0 && plural(deaths, { one: 'śmierć', other: 'śmierci' }),
      undos > 0 && plural(undos, { one: 'cofnięcie', few: 'cofnięcia', other: 'cofnięć' }),
      hints > 0 && plural(hints, { one: 'podpowiedź', other: 'podpowiedzi' }),
    ]
      .filter(Boolean)
      .join(' · '),
  heat: {
    title: 'Gdzie to się stało',
    died: 'Śmierć',
    undid: 'Cofanie',
    gaveUp: 'Od nowa lub rezygnacja',
    nowhere: 'Nikomu się to nie zdarzyło.',
    mostOften: (spots) =>
      `Najczęściej: ${spots.map(({ cell, count }) => `(${cell.x},${cell.y}) ×${count}`).join(', ')}.`,
  },
  send: {
    holds:
      'To wiadomość dla autora pokoju. Zawiera to, co poniżej, ruchy i czas rozpoczęcia każdej próby oraz losową liczbę, która odróżnia twoje wyniki od cudzych. Nic nie wyśle się samo.',
    nothingYet: 'Nie ma jeszcze czego wysłać. Najpierw zagraj.',
    rating: 'Twoja ocena (opcjonalnie)',
    comment: 'Twój komentarz (opcjonalnie)',
    name: 'Twoje imię (opcjonalnie)',
    file: 'Zapisz jako plik',
    copied: 'Link skopiowany. Wyślij go autorowi.',
    saved: 'Wyślij plik autorowi.',
    longLink: 'Niektóre komunikatory ucinają tak długie linki. Plik jest pewniejszy.',
  },
};
