import type { Cell } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';
import type { Words } from '../words.ts';

const plural = pluralFor('pl');
const at = ({ x, y }: Cell) => `(${x},${y})`;

export const solver: Words['solver'] = {
  watch: 'Obejrzyj',
  crashed: 'Solver niespodziewanie przerwał pracę',

  verified: (par) => `Ucieczka sprawdzona, norma ${par} s`,
  notVerified: 'Nie sprawdzono, czy da się uciec',
  unverifiedRoom: 'Nie jest znane wyjście z tego pokoju, więc może go nie być.',
  unverifiedRooms: (titles) => `Nie jest znane wyjście z pokoi: ${titles}.`,
  looking: 'Solver go szuka…',
  shareAnyway: 'Udostępnij mimo to',

  hint: 'Podpowiedź',
  nudges: {
    push: (name, cell) => `Teraz trzeba przesunąć: ${name} ${at(cell)}.`,
    take: (name, cell) => `Następny przystanek: ${name} ${at(cell)}.`,
    bomb: (name, cell) => `Tu przyda się pączek: ${name} ${at(cell)}.`,
    drop: (_name, cell) => `Pączek powinien trafić na pole ${at(cell)}.`,
    wait: (_name, cell) => `Trzymaj się z dala do wybuchu na polu ${at(cell)}.`,
    leave: (_name, cell) => `Wyjście jest na polu ${at(cell)}.`,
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

  randomRoom: 'Losowy pokój',
  dailyRoom: 'Pokój dnia',
  anotherRoom: 'Kolejny pokój',
  generatedTitle: (_title, seed) => `Pokój nr ${seed}`,
  making: 'Budowanie pokoju…',
  difficulties: { easy: 'Łatwy', medium: 'Średni', hard: 'Trudny' },
  needs: {
    easy: 'Wystarczy pchać.',
    medium: 'Trzeba zmienić Saturna w Jowisza.',
    hard: 'Najpierw trzeba wysadzić ścianę.',
  },
};
