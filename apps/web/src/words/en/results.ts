import type { Cell } from '@critical-mass/core';
import { pluralFor } from '@critical-mass/words';

const plural = pluralFor('en');
const realTime = (seconds: number) =>
  seconds < 90 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;

export const results = {
  title: 'Play-test results',
  all: 'All results',
  back: 'Back to the results',
  edit: 'Edit the room',
  none: 'No results yet. Share a room, and ask its players to use “Send my results”. Open their link or file here.',
  failed: 'These results cannot be opened',
  unreadable: 'The room that these results hold cannot be read.',
  filed: (name: string, rooms: number) =>
    `${name}: results filed for ${plural(rooms, { one: 'room', other: 'rooms' })}.`,
  nothingNew: 'You have these results already.',
  anonymous: 'A player',
  players: (count: number) => `Results from ${plural(count, { one: 'player', other: 'players' })}`,
  attempts: (count: number) => plural(count, { one: 'attempt', other: 'attempts' }),
  finishedCount: (finished: number, all: number) =>
    `${finished} of ${plural(all, { one: 'player', other: 'players' })} finished`,
  finished: 'Finished',
  unfinished: 'Did not finish',
  remove: (name: string) => `Delete the results of ${name}`,
  version: 'Version played',
  played: (version: string) => `Version played: ${version}.`,
  presentVersion: 'The room as it is now',
  otherVersion: (date: string) => `Another version, first played ${date}`,
  notYours: 'None of your rooms is like this one. You can choose one below.',
  filedUnder: 'Filed under',
  noRoom: 'No room',
  skipsIdea: (event: string) => `Skipped your idea: ${event}`,
  beatsPar: 'Beat your par',
  ratings: [
    'No rating',
    '1 of 5: poor',
    '2 of 5: so-so',
    '3 of 5: good',
    '4 of 5: very good',
    '5 of 5: excellent',
  ],
  endings: {
    escaped: (time: number) => `Escaped in ${time} s`,
    killed: (time: number) => `Killed at ${time} s`,
    timeout: (time: number) => `Out of time at ${time} s`,
    restarted: (time: number) => `Restarted at ${time} s`,
    left: (time: number) => `Stopped at ${time} s`,
  },
  effort: ({ seconds, deaths, undos, hints }: Record<'seconds' | 'deaths' | 'undos' | 'hints', number>) =>
    [
      `${realTime(seconds)} of real time`,
      deaths > 0 && plural(deaths, { one: 'death', other: 'deaths' }),
      undos > 0 && plural(undos, { one: 'undo', other: 'undos' }),
      hints > 0 && plural(hints, { one: 'hint', other: 'hints' }),
    ]
      .filter(Boolean)
      .join(' · '),
  heat: {
    title: 'Where it happened',
    died: 'Died',
    undid: 'Undid',
    gaveUp: 'Restarted or gave up',
    nowhere: 'Nobody did.',
    mostOften: (spots: readonly { cell: Cell; count: number }[]) =>
      `Most often: ${spots.map(({ cell, count }) => `(${cell.x},${cell.y}) ×${count}`).join(', ')}.`,
  },
  send: {
    holds:
      'This is for the room’s designer. It holds what is below, each attempt’s moves and when it began, and a random number that tells your results from others’. Nothing is sent until you send it yourself.',
    nothingYet: 'There is nothing to send yet. Play a room first.',
    rating: 'Your rating (optional)',
    comment: 'Your comment (optional)',
    name: 'Your name (optional)',
    file: 'Save as a file',
    copied: 'Link copied. Send it to the designer.',
    saved: 'Send the file to the designer.',
    longLink: 'Some chat programs cut a link this long. The file is safer.',
  },
};
