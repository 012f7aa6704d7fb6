import type { Cell, Size } from '@critical-mass/core';
import type { Nudge } from '@critical-mass/solver/insight';
import { pluralFor } from '@critical-mass/words';
import { english } from '@critical-mass/words/en';

const plural = pluralFor('en');
const at = ({ x, y }: Cell) => `${x}, ${y}`;
const seconds = (count: number) => plural(count, { one: 'second', other: 'seconds' });
const inBrackets = ({ x, y }: Cell) => `(${x},${y})`;

const play = {
  clock: 'Clock',
  timeLeft: 'Time left',
  donuts: 'Donuts',
  controls: 'Controls',
  directions: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  drop: 'Donut',
  dropIt: 'Drop a donut',
  pace: 'Pace',
  field:
    'The room. Arrow keys move, Space drops a donut, P paces until the next blast, and L describes the whole room.',
  overview: 'Show the whole room',
  follow: 'Follow Homer',
  timeline: 'Timeline',
  typeMoves: 'Type moves',
  movesExample: '3r x up',
  go: 'Go',
  goal: 'Blow the door and get Homer out. Two Jupiters that touch explode, and so do three Saturns.',
  howToMove: 'Tap or click a cell to walk there, then swipe or use the arrow keys.',
  gestures: 'Swipe to step, or tap a cell to walk there. Pace sits out a fuse.',
  balks: {
    'no-route': 'There is no safe way there without pushing or drinking.',
    'not-beside': 'Walk up to it first, then step into it.',
    'nothing-lit': 'Nothing is lit, so there is nothing to wait for.',
    'too-late': 'Time runs out before the next explosion is over.',
    'nowhere-safe': 'Homer has no safe place to pace until the explosion.',
  },
  restart: 'Restart',
  again: 'Play again',
  takeBack: 'Take it back',
  keys: 'Arrows or WASD move · Space drops a donut · P paces · Z undoes · Y redoes · R restarts · Click to walk',
  replay: 'Replay',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  pause: 'Pause',
  resume: 'Play',
  speed: 'Speed',
  takeOver: 'Take over from here',
  undo: 'Undo',
  redo: 'Redo',
  dismiss: 'Dismiss',
  watchAgain: 'Watch again',
  replayKeys: 'Left and right step · Space pauses',
  faults: {
    spoilt: 'The moves of this replay are spoilt.',
    shownUpTo: 'It stops there.',
    empty: 'This replay has no moves. Its link may be cut short.',
    refused: (move: number) => `This replay does not fit the room. Move ${move} is skipped:`,
    overlong: (move: number) => `This replay does not fit the room: the game is over before move ${move}.`,
    unfinished: (move: number) =>
      `This replay stops after move ${move}, with Homer still inside. Its link may be cut short.`,
  },
  verified: (par: number) => `Verified escapable, par ${par} s`,
  notVerified: 'Not verified as escapable',
  by: (author: string) => `By ${author}`,
  ownRules: 'This room changes the rules.',
  changed: 'Changed',
  pieces: 'Pieces',
};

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

const nudges: Record<Nudge['type'], (name: string, cell: Cell) => string> = {
  push: (name, cell) => `${name} at ${inBrackets(cell)} should move next.`,
  take: (name, cell) => `${name} at ${inBrackets(cell)} is the next stop.`,
  bomb: (name, cell) => `${name} at ${inBrackets(cell)} needs a donut.`,
  drop: (_name, cell) => `A donut belongs at ${inBrackets(cell)}.`,
  wait: (_name, cell) => `Keep clear until ${inBrackets(cell)} explodes.`,
  leave: (_name, cell) => `The way out is at ${inBrackets(cell)}.`,
};

const hints = {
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
  authors: (number: number, count: number) =>
    count > 1 ? `The author’s hint ${number} of ${count}:` : 'The author’s hint:',
};

export const playerEnglish = { game: english, play, spoken, hints };

/** The English wording defines the shape. */
export type PlayerWords = typeof playerEnglish;
