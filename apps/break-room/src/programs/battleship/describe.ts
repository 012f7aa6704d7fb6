import { cellsOf, nameOf, type Kind, type Ship } from './fleet.ts';
import type { Shot } from './waters.ts';
import type { Words } from './words.ts';

/** A ship's name inside a sentence. */
export const shipName = (words: Words, kind: Kind) => words.ships[kind].toLowerCase();

/** Such as `B2–B5`. */
export const spanOf = (ship: Ship) =>
  cellsOf(ship)
    .map(nameOf)
    .toSpliced(1, cellsOf(ship).length - 2)
    .join('–');

export const resultOf = (words: Words, shot: Shot) =>
  shot.result === 'sunk' ? words.sank(shipName(words, shot.kind)) : words.results[shot.result];
