import type { Cell } from '@critical-mass/core';
import { english } from '@critical-mass/words/en';
import type { FeedbackWords } from './en-feedback.ts';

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
  toDoor: 'The way to the door',
  timeline: 'Timeline',
  otherLine: (time: number) => `Back to the moves you left, at ${time} s`,
  typeMoves: 'Type moves',
  movesExample: '3r x up',
  go: 'Go',
  goal: 'Blow the door and get Homer out. Two Jupiters that touch explode, and so do three Saturns.',
  gestures: 'Swipe to step, or tap a cell to walk there.',
  burning: 'Time passes only while Homer moves. Pace walks him about in safety until the blast.',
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
  keys: (hasDonuts: boolean) =>
    `Arrows or WASD move · ${hasDonuts ? 'Space drops a donut · ' : ''}Z undoes · R restarts · Click to walk`,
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
  verified: (par: number) => `Verified escapable, par ${par} s`,
  notVerified: 'Not verified as escapable',
  by: (author: string) => `By ${author}`,
  ownRules: 'This room changes the rules.',
  changed: 'Changed',
  added: 'New',
  pieces: 'Pieces',
  mark: ({ x, y }: Cell) => `The mark is at ${x}, ${y}.`,
};

const hints = { hint: 'Hint' };

/** Its English loads on demand. */
const feedback = undefined as FeedbackWords | undefined;

export const playerEnglish = { game: english, play, hints, feedback };

/** The English wording defines the shape. */
export type PlayerWords = typeof playerEnglish;
