import { common } from '@critical-mass/words/en';
import type { Cell, Size } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');
const at = ({ x, y }: Cell) => `${x}, ${y}`;
const seconds = (count: number) => plural(count, { one: 'second', other: 'seconds' });

export const play = {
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
  allRooms: 'All rooms',
  typeMoves: 'Type moves',
  movesExample: '3r x up',
  go: 'Go',
  goal: 'Blow the door and get Homer out. Two Jupiters that touch explode, and so do three Saturns.',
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
  next: 'Next room',
  editCopy: 'Edit a copy',
  keys: 'Arrows or WASD move · Space drops a donut · P paces · Z undoes · Y redoes · R restarts · Click to walk',
  replay: 'Replay',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  pause: 'Pause',
  resume: 'Play',
  speed: 'Speed',
  takeOver: 'Take over from here',
  watchingMarks: 'Watching is help: your next escape from this room will be marked “With hints”.',
  faults: {
    spoilt: 'The moves of this replay are spoilt.',
    shownUpTo: 'It stops there.',
    empty: 'This replay has no moves. Its link may be cut short.',
    refused: (move: number) => `This replay does not fit the room. Move ${move} is skipped:`,
    overlong: (move: number) => `This replay does not fit the room: the game is over before move ${move}.`,
    unfinished: (move: number) =>
      `This replay stops after move ${move}, with Homer still inside. Its link may be cut short.`,
  },
  about: 'About this room',
  by: (author: string) => `By ${author}`,
  ownRules: 'This room changes the rules.',
  changed: 'Changed',
  pieces: 'Pieces',
};

export const spoken = {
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

export const scores = {
  ...common.scores,
  noRuns: 'Nobody has escaped yet. Each room that you get out of appears here.',
  par: 'Par',
  hinted: 'With hints',
  whyHinted: 'Marked for a hint or a replay. Play again without help for an unmarked run.',
  unsaved: 'Not saved',
  stars: (count: number) => `${count} of 3 stars`,
  shareRun: 'Share this run',
  escapedRooms: 'Rooms escaped',
  progress: (done: number, all: number, stars: number) =>
    `${done} of ${plural(all, { one: 'room', other: 'rooms' })} escaped · ${stars} of ${all * 3} stars`,
  begin: 'Start',
  carryOn: 'Continue',
};
