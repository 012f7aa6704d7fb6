import type { Cell, Size } from '@critical-mass/core';
import type { Nudge } from '@critical-mass/solver/insight';
import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');
const at = ({ x, y }: Cell) => `${x}, ${y}`;
const seconds = (count: number) => plural(count, { one: 'second', other: 'seconds' });

const spoken = {
  pushed: (name: string, cell: Cell) => `${name} pushed to ${at(cell)}.`,
  collected: (name: string, cell: Cell) => `${name} picked up at ${at(cell)}.`,
  consumed: (name: string, cell: Cell) => `${name} consumed at ${at(cell)}.`,
  dropped: (name: string, cell: Cell) => `${name} dropped at ${at(cell)}.`,
  lit: (name: string, cell: Cell) => `${name} lit at ${at(cell)}.`,
  exploded: (name: string, cell: Cell) => `${name} exploded at ${at(cell)}.`,
  destroyed: (name: string, cell: Cell) => `${name} destroyed at ${at(cell)}.`,
  turned: (name: string, cell: Cell, into: string) => `${name} at ${at(cell)} turned into ${into}.`,
  annihilated: (first: string, second: string) => `${first} and ${second} annihilated.`,
  restarted: 'Restarted.',
  jumped: 'Moved through history.',
  stalled: 'The way was shut.',
  open: 'The way out is open.',
  exit: 'Exit',
  fatal: 'deadly',
  homerAt: (cell: Cell, time: number) => `Homer at ${at(cell)}, second ${time}.`,
  nextBlast: (count: number) => `Blast in ${seconds(count)}.`,
  fuse: (cell: Cell, count: number) => `Blast at ${at(cell)} in ${seconds(count)}.`,
  room: ({ width, height }: Size, donuts: number, left: number) =>
    `The room is ${width} by ${height}. ${plural(donuts, { one: 'donut', other: 'donuts' })}, ${seconds(left)} left.`,
  pieces: (name: string, cells: readonly Cell[], count: number) =>
    `${name}: ${cells.map(at).join('; ')}${count > cells.length ? `; and ${count - cells.length} more` : ''}.`,
};

const nudges: Record<Nudge['type'], (name: string) => string> = {
  push: (name) => `${name} on the marked cell should move next.`,
  take: (name) => `${name} on the marked cell is the next stop.`,
  bomb: (name) => `${name} on the marked cell needs a donut.`,
  drop: () => 'A donut belongs on the marked cell.',
  wait: () => 'Keep clear until the marked cell explodes.',
  leave: () => 'The way out is on the marked cell.',
};

const coach = {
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
  authors: (number: number, count: number) =>
    count > 1 ? `The author’s hint ${number} of ${count}:` : 'The author’s hint:',
};

const replayFaults = {
  spoilt: 'The moves of this replay are spoilt.',
  shownUpTo: 'It stops there.',
  empty: 'This replay has no moves. Its link may be cut short.',
  refused: (move: number) => `This replay does not fit the room. Move ${move} is skipped:`,
  overlong: (move: number) => `This replay does not fit the room: the game is over before move ${move}.`,
  unfinished: (move: number) =>
    `This replay stops after move ${move}, with Homer still inside. Its link may be cut short.`,
};

const english = { spoken, coach, replayFaults };

/** What is said in answer to a move or a request. Its English loads on demand; any other language brings its own. */
export type FeedbackWords = typeof english;

export const withFeedback = <Words extends { feedback?: FeedbackWords }>(words: Words) => ({
  ...words,
  ...(words.feedback ?? english),
});
