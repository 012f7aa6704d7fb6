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
  watch: 'Watch',
  crashed: 'The solver stopped unexpectedly',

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
