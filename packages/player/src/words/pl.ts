import type { Cell } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';
import { polish } from '@critical-mass/words/pl';
import type { FeedbackWords } from './en-feedback.ts';
import type { PlayerWords } from './en.ts';

const plural = pluralFor('pl');
const at = ({ x, y }: Cell) => `${x}, ${y}`;
const seconds = (count: number) => plural(count, { one: 'sekundę', few: 'sekundy', other: 'sekund' });
// A noun for the deed spares the kind's name from agreeing with a verb.
const deed = (noun: string) => (name: string, cell: Cell) => `${noun}: ${name}, pole ${at(cell)}.`;

const play: PlayerWords['play'] = {
  clock: 'Zegar',
  timeLeft: 'Zostało',
  donuts: 'Pączki',
  controls: 'Sterowanie',
  directions: { up: 'Góra', down: 'Dół', left: 'Lewo', right: 'Prawo' },
  drop: 'Pączek',
  dropIt: 'Upuść pączka',
  pace: 'Drepcz',
  field:
    'Pokój. Strzałki to ruch, spacja upuszcza pączka, P to dreptanie do wybuchu, a L opisuje cały pokój.',
  overview: 'Pokaż cały pokój',
  follow: 'Śledź Homera',
  toDoor: 'Kierunek drzwi',
  timeline: 'Oś czasu',
  otherLine: (time) => `Wróć do porzuconych ruchów (${time} s)`,
  typeMoves: 'Wpisz ruchy',
  movesExample: '3p x góra',
  go: 'Idź',
  goal: 'Wysadź drzwi i wyprowadź Homera. Wybuchają dwa stykające się Jowisze albo trzy Saturny.',
  gestures: 'Przesuń palcem: krok. Dotknij pola: spacer.',
  burning: 'Czas płynie tylko wtedy, gdy Homer się rusza. „Drepcz” pozwala bezpiecznie doczekać wybuchu.',
  balks: {
    'no-route': 'Nie ma tam bezpiecznej drogi bez pchania i picia.',
    'not-beside': 'Najpierw podejdź obok, a potem zrób krok w tę stronę.',
    'nothing-lit': 'Nic się nie pali, więc nie ma na co czekać.',
    'too-late': 'Czas minie, zanim skończy się najbliższy wybuch.',
    'nowhere-safe': 'Homer nie ma gdzie bezpiecznie dreptać do wybuchu.',
  },
  restart: 'Od nowa',
  again: 'Zagraj ponownie',
  takeBack: 'Cofnij ruch',
  keys: (hasDonuts) =>
    `Strzałki lub WASD: ruch · ${hasDonuts ? 'Spacja: pączek · ' : ''}Z: cofnij · R: od nowa · Kliknij, by dojść`,
  replay: 'Powtórka',
  stepBack: 'Krok wstecz',
  stepForward: 'Krok naprzód',
  pause: 'Pauza',
  resume: 'Odtwórz',
  speed: 'Tempo',
  takeOver: 'Przejmij od tego miejsca',
  undo: 'Cofnij',
  redo: 'Ponów',
  dismiss: 'Ukryj',
  watchAgain: 'Obejrzyj ponownie',
  replayKeys: 'Lewo i prawo: krok · Spacja: pauza',
  verified: (par) => `Ucieczka sprawdzona, norma ${par} s`,
  notVerified: 'Nie sprawdzono, czy da się uciec',
  by: (author) => `Autor: ${author}`,
  ownRules: 'Ten pokój zmienia zasady.',
  changed: 'Zmiana',
  added: 'Nowy',
  pieces: 'Obiekty',
  mark: (cell) => `Zaznaczone pole: ${at(cell)}.`,
};

const spoken: FeedbackWords['spoken'] = {
  pushed: deed('Pchnięcie'),
  collected: deed('Podniesienie'),
  consumed: deed('Wypicie'),
  dropped: deed('Upuszczenie'),
  lit: deed('Zapłon'),
  exploded: deed('Wybuch'),
  destroyed: deed('Zniszczenie'),
  turned: (name, cell, into) => `Przemiana na polu ${at(cell)}: ${name} to teraz ${into}.`,
  annihilated: (first, second) => `Anihilacja: ${first} i ${second}.`,
  restarted: 'Od nowa.',
  jumped: 'Przewinięto.',
  stalled: 'Droga okazała się zamknięta.',
  open: 'Wyjście jest otwarte.',
  exit: 'Wyjście',
  fatal: 'śmierć',
  homerAt: (cell, time) => `Homer na polu ${at(cell)}, sekunda ${time}.`,
  nextBlast: (count) => `Wybuch za ${seconds(count)}.`,
  fuse: (cell, count) => `Wybuch na polu ${at(cell)} za ${seconds(count)}.`,
  room: ({ width, height }, donuts, left) =>
    `Pokój ${width} na ${height}. Masz ${plural(donuts, { one: 'pączka', few: 'pączki', other: 'pączków' })} i ${seconds(left)}.`,
  pieces: (name, cells, count) =>
    `${name}: ${cells.map(at).join('; ')}${count > cells.length ? `; i jeszcze ${count - cells.length}` : ''}.`,
};

const replayFaults: FeedbackWords['replayFaults'] = {
  spoilt: 'Ruchy tej powtórki są uszkodzone.',
  shownUpTo: 'Tam się zatrzyma.',
  empty: 'Ta powtórka nie ma ruchów. Jej link może być ucięty.',
  refused: (move) => `Ta powtórka nie pasuje do pokoju. Ruch ${move} zostaje pominięty:`,
  overlong: (move) => `Ta powtórka nie pasuje do pokoju: gra kończy się przed ruchem ${move}.`,
  unfinished: (move) =>
    `Ta powtórka kończy się po ruchu ${move}, a Homer wciąż jest w środku. Jej link może być ucięty.`,
};

const coach: FeedbackWords['coach'] = {
  nudges: {
    push: (name) => `Teraz trzeba przesunąć: ${name} na zaznaczonym polu.`,
    take: (name) => `Następny przystanek: ${name} na zaznaczonym polu.`,
    bomb: (name) => `Tu przyda się pączek: ${name} na zaznaczonym polu.`,
    drop: () => 'Pączek powinien trafić na zaznaczone pole.',
    wait: () => 'Trzymaj się z dala do wybuchu na zaznaczonym polu.',
    leave: () => 'Wyjście jest na zaznaczonym polu.',
  },
  askAgain: 'Poproś jeszcze raz, by poznać ruchy.',
  askForLonger: 'Poproś jeszcze raz, by szukać dłużej.',
  orPace: 'Albo po prostu drepcz.',
  nextMoves: (moves) => `Dalej: ${moves}`,
  advice: {
    thinking: 'Myślę…',
    stumped: 'Stąd nie znaleziono wyjścia.',
    crashed: 'Solver niespodziewanie przerwał pracę. Poproś ponownie.',
  },
  lost: (reason) => `Stąd nie ma ucieczki: ${reason}.`,
  noDonutFor: (name) => `Nie ma już pączka, a bez niego ${name} się nie przemieni.`,
  rewind: (count) => `Cofnij ${plural(count, { one: 'ruch', few: 'ruchy', other: 'ruchów' })}`,
  authors: (number, count) => (count > 1 ? `Podpowiedź autora ${number} z ${count}:` : 'Podpowiedź autora:'),
};

export const playerPolish: PlayerWords = {
  game: polish,
  play,
  hints: { hint: 'Podpowiedź' },
  feedback: { spoken, coach, replayFaults },
};
