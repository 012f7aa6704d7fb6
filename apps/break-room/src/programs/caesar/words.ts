import { sourceSayings } from '../../desk/words.ts';
import { bilingual } from '../../kit/wording.ts';

export const caesarWords = bilingual(
  {
    help: [
      'Each letter from A to Z moves along the alphabet by the shift. Digits, marks and accented letters stay as they are.',
      'Crack tries all 26 shifts, and ranks them by the words it knows and by how usual their letters are. It knows common English and Polish.',
      'Your own word list can be any text in the right language.',
      'As you see, this cipher keeps no secret for long.',
    ],
    example: 'The donuts are behind the red crate.',
    secretExample: 'Meet me at the reactor door after the night shift.',
    mode: 'What to do',
    modes: { encipher: 'Encipher', decipher: 'Decipher', crack: 'Crack' },
    plain: 'Plain text',
    secret: 'Secret text',
    shift: 'Shift',
    ownList: 'Use my own word list',
    list: 'Word list',
    result: 'Result',
    candidates: 'All shifts, the likeliest first',
    known: 'In the list',
    reads: 'Reads as',
    likeliest: (shift: number) => `The likeliest shift is ${shift}.`,
    noneKnown: (shift: number) =>
      `The likeliest shift is ${shift}, by its letters alone: none of its words is in the list.`,
    cut: 'Only the start is shown. The saved file has it all.',
  },
  {
    help: [
      'Każda litera od A do Z przesuwa się w alfabecie o wybraną liczbę miejsc. Cyfry, znaki i litery z ogonkami zostają bez zmian.',
      'Łamanie sprawdza wszystkie 26 przesunięć i szereguje je według znanych słów oraz częstości liter. Zna popularne słowa polskie i angielskie.',
      'Własną listą słów może być dowolny tekst we właściwym języku.',
      'Jak widać, ten szyfr nie dochowa tajemnicy zbyt długo.',
    ],
    example: 'ALA MA KOTA',
    secretExample: 'Spotkamy się dzisiaj wieczorem obok reaktora.',
    mode: 'Co zrobić',
    modes: { encipher: 'Szyfruj', decipher: 'Odszyfruj', crack: 'Złam' },
    plain: 'Tekst jawny',
    secret: 'Szyfrogram',
    shift: 'Przesunięcie',
    ownList: 'Użyj mojej listy słów',
    list: 'Lista słów',
    result: 'Wynik',
    candidates: 'Wszystkie przesunięcia, od najbardziej prawdopodobnego',
    known: 'Na liście',
    reads: 'Odczyt',
    likeliest: (shift) => `Najbardziej prawdopodobne przesunięcie to ${shift}.`,
    noneKnown: (shift) =>
      `Najbardziej prawdopodobne przesunięcie to ${shift}, sądząc po samych literach: żadnego słowa nie ma na liście.`,
    cut: 'Widać tylko początek. Zapisany plik zawiera całość.',
  },
);

export const caesarSayings = bilingual(
  {
    ...sourceSayings.en,
    noLetters: () => 'There are no letters from A to Z to crack.',
    noWords: () => 'The word list has no words.',
  },
  {
    ...sourceSayings.pl,
    noLetters: () => 'Nie ma tu liter od A do Z, więc nie ma czego łamać.',
    noWords: () => 'Na liście nie ma żadnych słów.',
  },
);
