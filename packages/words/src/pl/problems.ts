import { KIND_SHAPES, LIMITS, SIDE, VERBS, type Place } from '@critical-mass/level';
import { pluralFor, showCharacter, wordPlace, type ProblemWording } from '../wording.ts';

const plural = pluralFor('pl');
const number = (value: number) => value.toLocaleString('pl');

const SYNTAX = {
  symbol: 'to nie jest wartość ani klucz; tekst ujmuje się w proste cudzysłowy',
  value: 'brakuje wartości',
  key: 'tu powinien być klucz w cudzysłowie',
  colon: 'brakuje dwukropka',
  comma: 'brakuje przecinka lub nawiasu zamykającego',
  end: 'tekst kończy się wcześniej niż poziom',
  extra: 'za poziomem jest jeszcze tekst',
  string: 'tekst nie jest zamknięty cudzysłowem albo zawiera tabulator lub koniec wiersza',
  escape: 'ukośnik wsteczny zapisuje się jako \\\\',
  'curly-quote': 'to cudzysłów drukarski; użyj prostego (")',
};

const EXPECTED = {
  object: 'obiektu w { }',
  array: 'listy w [ ]',
  string: 'tekstu w cudzysłowie',
  integer: 'liczby całkowitej',
  boolean: 'wartości true lub false',
};

const FORMAT = {
  id: 'Identyfikator to od 1 do 32 małych liter, cyfr i łączników',
  glyph: 'Symbol to jeden drukowalny znak ASCII inny niż @, kropka i spacja',
  color: 'Kolor zapisuje się jako #rrggbb',
  shape: `Kształt to jedno z: ${KIND_SHAPES.join(', ')}`,
  touch: 'Dotyk to block, push albo consume',
};

const FAILURE = {
  playing: 'Homer wciąż jest w pokoju, gdy kończy się ono po',
  killed: 'Homer ginie po',
  timeout: 'czas mija po',
};

const SOKOBAN = { plain: '', 'run-length': ' w zapisie skróconym (RLE)', slc: ' w formacie .slc' };

const inReplay = ({ path }: Place) => (path?.[0] === 'moves' ? 'Powtórka w linku jest uszkodzona. ' : '');

export const problems: ProblemWording = {
  empty: () => 'Nie ma tu nic do odczytania.',
  'too-large': () => `Dane przekraczają limit ${LIMITS.inputBytes / 2 ** 20} MiB.`,
  encoding: () =>
    'To nie jest poprawny tekst. Plik może być uszkodzony, w innym kodowaniu albo wcale nie być tekstem.',
  'not-a-room': () => 'To nie jest plik poziomu, pokój narysowany tekstem ani link do pokoju.',
  sokoban: ({ form, count }) =>
    `To ${count === 1 ? 'poziom' : `zbiór ${number(count)} poziomów`} gry Sokoban${SOKOBAN[form]}. W Critical Mass nie ma pól docelowych: Homer wygrywa, wychodząc przez drzwi. Edytor może otworzyć mury i skrzynie na początek.`,
  syntax: ({ syntax }) => `Niepoprawny JSON: ${SYNTAX[syntax]}.`,
  'too-deep': () => `Zagnieżdżenie JSON przekracza limit ${LIMITS.jsonDepth}.`,
  'too-many-values': () =>
    `JSON ma ponad ${number(LIMITS.jsonValues)} wartości albo ponad ${number(LIMITS.jsonKeys)} kluczy w jednym obiekcie.`,
  'duplicate-key': ({ key }) => `Klucz „${key}” podano dwa razy. Zostaw jeden.`,
  'unknown-key': ({ key, nearest }) =>
    `Nieznany klucz „${key}” został pominięty. Czy chodziło o „${nearest}”?`,
  'missing-key': ({ key }) => `Brakuje klucza „${key}”.`,
  'wrong-type': ({ expected, found }) => `Oczekiwano ${EXPECTED[expected]}, a jest ${found}.`,
  'out-of-range': ({ min, max, found }) =>
    `Dozwolony zakres to od ${number(min)} do ${number(max)}, a jest ${found}.`,
  'too-long': ({ max }) => `Ten tekst ma ponad ${number(max)} znaków.`,
  'too-many': ({ max, found }) => `Ta lista może mieć najwyżej ${max} pozycji, a ma ${found}.`,
  'bad-format': ({ format, found }) => `${FORMAT[format]}, a nie „${found}”.`,
  'newer-version': ({ version }) =>
    `To format w wersji ${version}. Zaktualizuj Critical Mass, aby go otworzyć.`,
  'level-count': () => `Zestaw mieści od 1 do ${number(LIMITS.levels)} poziomów.`,
  'more-problems': ({ count }) => `Lista kończy się tutaj; pominięto co najmniej ${number(count)}.`,

  'room-size': ({ width, height }) =>
    `Pokój ma wymiary ${width} × ${height}, a musi mieć od ${SIDE.min} × ${SIDE.min} do ${SIDE.max} × ${SIDE.max}.`,
  'ragged-row': ({ length, expected }) => `Ten rząd ma długość ${length}, a pozostałe ${expected}.`,
  'rows-aligned': () =>
    'Ten rząd ma większe wcięcie niż inne, a odczytano go tak, jakby zaczynały się równo.',
  'unknown-glyph': ({ glyph }) => `Żaden rodzaj obiektu nie ma symbolu ${showCharacter(glyph)}.`,
  'no-homer': () => 'W pokoju nie ma Homera (@).',
  'many-homers': ({ count }) => `W pokoju jest ${count} Homerów (@), a musi być dokładnie jeden.`,
  'border-hole': () => 'W obramowaniu jest dziura: każde jego pole musi być murem (#) albo drzwiami (D).',
  'no-door': () => 'Pokój nie ma drzwi (D).',
  'door-inside': () => 'Drzwi muszą stać na obramowaniu.',
  'door-in-corner': () => 'Drzwi nie mogą stać w rogu.',

  'too-many-kinds': () => `Poziom może zmienić lub dodać najwyżej ${LIMITS.kinds} rodzaje.`,
  'glyph-taken': ({ glyph, by }) => `Symbol „${glyph}” należy już do rodzaju ${by}.`,
  'fixed-trait': ({ kind, trait }) => `Cechy „${trait}” rodzaju ${kind} nie można zmienić.`,
  'trait-needs': ({ kind, trait, needs }) =>
    trait === kind
      ? `Rodzaj ${kind} musi zachować cechę „${needs}”.`
      : `Mając „${trait}”, rodzaj ${kind} potrzebuje też cechy „${needs}”.`,
  'trait-clash': ({ kind, trait, other }) =>
    `Rodzaj ${kind} nie może mieć naraz cech „${trait}” i „${other}”.`,
  'unknown-kind': ({ id }) => `Nie ma rodzaju o identyfikatorze „${id}”.`,
  'forbidden-target': ({ trait }) =>
    trait === 'becomes' ? 'Nic nie może zmienić się w drzwi.' : 'Nic nie może anihilować muru.',

  'move-character': ({ character, place }) =>
    `${inReplay(place)}${showCharacter(character)} nie jest ruchem. Użyj g, d, l, p oraz x.`,
  'move-zero-count': ({ place }) => `${inReplay(place)}Liczba powtórzeń nie może być zerem.`,
  'move-trailing-count': ({ place }) => `${inReplay(place)}Po tej liczbie brakuje ruchu.`,
  'too-many-moves': ({ place }) => `${inReplay(place)}Ruchów jest ponad ${number(LIMITS.commands)}.`,

  'not-an-event': ({ found }) =>
    `Zdarzenie ma postać CZASOWNIK, CZASOWNIK:RODZAJ albo CZASOWNIK@X,Y, a nie „${found}”.`,
  'unknown-verb': ({ verb }) => `Nie ma czasownika „${verb}”. Do wyboru są: ${VERBS.join(', ')}.`,
  'empty-cell': ({ cell }) => `Na polu ${cell.x},${cell.y} nie stoi na początku żaden obiekt.`,

  'link-empty': () =>
    'Ten link nie zawiera pokoju. Link do pokoju ma w sobie „#/play?z=”; mógł zostać ucięty.',
  'link-cut-short': ({ arrived }) =>
    `Link jest ucięty. Skopiuj go w całości, aż do „&v=1”.${arrived === undefined ? '' : ` Zestaw urywa się na pokoju ${number(arrived + 1)}: brakuje jego reszty i wszystkich dalszych pokoi.`}`,
  'link-damaged': () => 'Link został po drodze zmieniony. Poproś o niego jeszcze raz albo o plik.',
  'link-remote': ({ url }) => `Ten link tylko wskazuje plik. Pobierz ${url} i otwórz go.`,
  'replay-unfinished': () => 'Powtórka urywa się przed końcem gry. Link mógł zostać ucięty.',
  'replay-astray': ({ move }) =>
    `Powtórka może być uszkodzona: ruchu nr ${number(move)} nie da się wykonać w tym pokoju.`,

  'lit-at-start': ({ count }) =>
    `${plural(count, { few: 'obiekty mają masę krytyczną i zapalają się', other: 'obiektów ma masę krytyczną i zapala się' })} w sekundzie 0.`,
  'annihilated-at-start': ({ count }) =>
    `${plural(count, { few: 'obiekty anihilują', other: 'obiektów anihiluje' })} w sekundzie 0.`,
  'homer-stuck': () => 'Homer w ogóle nie może się ruszyć.',
  'homer-doomed': ({ time }) => `Homer ginie, zanim zdoła uciec przed wybuchem po ${time} s.`,
  'no-door-breaker': () => 'Nic w pokoju nie zdoła rozbić drzwi.',
  'solution-fails': ({ status, time }) =>
    `Zapisane rozwiązanie nie daje ucieczki: ${FAILURE[status]} ${time} s.`,
  'idea-not-shown': ({ event }) => `Zapisane rozwiązanie omija pomysł: nie ma w nim zdarzenia „${event}”.`,
};

export const place = (where: Place) =>
  wordPlace(where, { level: 'poziom', row: 'rząd', column: 'kolumna', position: 'pozycja', line: 'wiersz' });
