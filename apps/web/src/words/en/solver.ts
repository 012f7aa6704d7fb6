import type { Cell } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';
import type { Nudge } from '@critical-mass/solver/insight';

const plural = pluralFor('en');
const at = ({ x, y }: Cell) => `(${x},${y})`;

const nudges: Record<Nudge['type'], (name: string, cell: Cell) => string> = {
  push: (name, cell) => `${name} at ${at(cell)} should move next.`,
  take: (name, cell) => `${name} at ${at(cell)} is the next stop.`,
  bomb: (name, cell) => `${name} at ${at(cell)} needs a donut.`,
  drop: (_name, cell) => `A donut belongs at ${at(cell)}.`,
  wait: (_name, cell) => `Keep clear until ${at(cell)} explodes.`,
  leave: (_name, cell) => `The way out is at ${at(cell)}.`,
};

export const solver = {
  escapable: (time: number, isBest: boolean) => `Escapable in ${time} s${isBest ? ' (best possible)' : ''}`,
  impossible: (reason: string) => `Impossible: ${reason}`,
  phases: {
    waiting: 'Searching…',
    searching: 'Searching…',
    done: 'Not found yet',
    invalid: 'Mend the errors first',
    crashed: 'The solver stopped unexpectedly',
  },
  progress: (count: number) => `${plural(count, { one: 'position', other: 'positions' })} so far`,
  stop: 'Stop',
  searchLonger: 'Search longer',
  mayBeFaster: 'A faster way may exist.',
  mayBePossible: 'The solver has found neither a way out nor a proof that there is none.',
  watch: 'Watch',
  storePar: 'Store as par',
  storedPar: (time: number) => `The stored par is ${time} s.`,
  noPar: 'No par is stored. A link carries the best solution known.',
  showOverRoom: 'Show over the room',
  layers: {
    route: 'The solution’s route',
    unused: 'Pieces that it never uses',
    dead: 'Cells from which no fissile piece can be pushed to the door',
  },

  verified: (par: number) => `Verified escapable, par ${par} s`,
  notVerified: 'Not verified as escapable',
  unverifiedRoom: 'No way out of this room is known, so it may be impossible.',
  unverifiedRooms: (titles: string) => `No way out is known for: ${titles}.`,
  looking: 'The solver is looking for one…',
  shareAnyway: 'Share anyway',

  hint: 'Hint',
  nudges,
  askAgain: 'Ask again for the moves.',
  askForLonger: 'Ask again for a longer search.',
  orPace: 'Or just use Pace.',
  nextMoves: (moves: string) => `Next: ${moves}`,
  advice: {
    thinking: 'Thinking…',
    stumped: 'No way out was found from here.',
    crashed: 'The solver stopped unexpectedly. Ask again.',
  },
  lost: (reason: string) => `No escape from here: ${reason}.`,
  noDonutFor: (name: string) => `No donut is left to turn ${name}.`,
  rewind: (count: number) => `Rewind ${plural(count, { one: 'move', other: 'moves' })}`,

  randomRoom: 'Random room',
  dailyRoom: 'Daily room',
  anotherRoom: 'Another room',
  /** The generator names its rooms in English. */
  generatedTitle: (title: string, seed: number) => title || `Room ${seed}`,
  making: 'Building the room…',
  difficulties: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  needs: {
    easy: 'Pushing is enough.',
    medium: 'Saturn must be turned into Jupiter.',
    hard: 'A wall must be blasted first.',
  },
};
