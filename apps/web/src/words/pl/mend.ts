import { LIMITS, SIDE, type Guess } from '@critical-mass/level';
import { pluralFor } from '@critical-mass/words';
import type { WorkshopWords } from '../en/workshop.ts';

const plural = pluralFor('pl');
const levels = (count: number) => plural(count, { one: 'poziom', few: 'poziomy', other: 'poziomów' });

const PLAIN_GUESSES = {
  aligned: 'Wcięcia znikną, tak by wszystkie rzędy zaczynały się w jednej kolumnie.',
  'value-left-out': 'Ta wartość zostanie pominięta. Zastąpi ją standardowa, jeśli taka jest.',
  'room-left-out': 'Tego pokoju nie da się odczytać, więc zostanie pominięty.',
  unlisted: 'Problemów jest tu więcej, niż da się wypisać, więc pominięć też może być więcej.',
  'unreadable-letters': 'Znaki, których nie udało się odczytać, zmienią się w �.',
  'room-cut': 'Ten pokój jest niepełny. Brakuje rzędów, zasad, rodzajów i rozwiązania, jeśli były dalej.',
  'rest-missing': 'Tekst został ucięty. Brakuje wszystkiego, co było za jego końcem.',
  'maybe-altered': 'Link został po drodze zmieniony, więc każda część może się różnić od wysłanej.',
  'goals-to-floor': 'Pola docelowe staną się podłogą. Mury, skrzynie i gracz zostaną na swoich miejscach.',
  'outside-to-wall': 'Miejsce poza murami zostanie wypełnione murem, by powstał prostokąt.',
  'no-door-yet': 'Nie ma jeszcze drzwi. Dodaj je, a także coś, czym da się je wysadzić.',
  'odd-board': 'To nie wygląda na cały poziom gry Sokoban. Porównaj go z oryginałem.',
  'notes-left-out': 'Tytuły i autorzy zostaną zachowani. Inne notatki zostaną pominięte.',
};

function guess(each: Guess): string {
  switch (each.type) {
    case 'filled':
      return `Pokój będzie miał wymiary ${each.width} × ${each.height}: braki po prawej i u dołu wypełni mur.`;
    case 'cropped':
      return `Wszystko za rzędem lub kolumną ${SIDE.max} zostanie odcięte.`;
    case 'assumed':
      return each.key === 'touch'
        ? 'Ten rodzaj nie ma cechy „touch”, więc dostanie „block”.'
        : `Ten rodzaj zostanie bez cechy „${each.key}”.`;
    case 'too-large-left-out':
      return `Pominięto ${levels(each.count)} o wymiarach ponad ${SIDE.max} × ${SIDE.max}.`;
    case 'too-many-left-out':
      return `Zestaw mieści ${LIMITS.levels.toLocaleString('pl')} pokoi, więc na końcu pominięto ${levels(each.count)}.`;
    default:
      return PLAIN_GUESSES[each.type];
  }
}

export const mend: WorkshopWords['mend'] = {
  title: 'Popraw tekst',
  yourText: 'Twój tekst',
  howTo: 'Popraw zaznaczone wiersze. Wybierz problem, aby do niego przejść.',
  editorCanHold: 'Popraw to tutaj albo w edytorze: otworzy on cały ten tekst bez zmian.',
  readable: 'Tekst da się odczytać.',
  orAccept: 'Albo weź go takim, jaki jest, z tymi zmianami:',
  beforeOpening: 'Zanim otworzysz:',
  changes: 'Zmiany',
  guess,
  open: 'Otwórz w edytorze',
  acceptAndOpen: 'Przyjmij to i otwórz',
  textStays: 'Twój tekst został zachowany bez zmian. Znajdziesz go w oknie Otwórz.',
  damage: {
    'link-cut-short':
      'Link został ucięty, a to tylko ta część, która dotarła. Jeśli możesz, poproś o cały link.',
    'link-damaged':
      'Link został po drodze zmieniony, a tyle dało się z niego odczytać. Jeśli możesz, poproś o niego jeszcze raz.',
  },
  download: 'Zapisz jako plik',
  isDeleted: 'Ten tekst jest usunięty. Każda zmiana go przywróci.',
  keptTexts: 'Teksty w trakcie poprawiania',
  notHere: 'Nie ma tu tego tekstu',
  notHereWhy: 'Został otwarty jako pokoje albo usunięty na zawsze, albo poprawiano go w innej przeglądarce.',
  withoutReplay: 'Zagraj bez powtórki',
  openSokoban: 'Otwórz jego mury i skrzynie',
  sokobanTooLarge: `Jest za duży, by od niego zacząć: pokój ma najwyżej ${SIDE.max} × ${SIDE.max}.`,
};
