import {
  DIRECTIONS,
  findItems,
  fusesOf,
  isExit,
  isOnBorder,
  itemAt,
  neighbour,
  type Frame,
  type Game,
  type GameEvent,
} from '@critical-mass/core';
import type { FeedbackWords } from '../words/en-feedback.ts';
import type { PlayerWords } from '../words/en.ts';
import { fatalMoves } from '../view/dangers.ts';

type Words = PlayerWords & FeedbackWords;

const MOST_SAID = 8;
const MOST_LISTED = 60;

function deedOf({ spoken, game }: Words, event: GameEvent): string | undefined {
  switch (event.type) {
    case 'pushed':
      return spoken.pushed(game.kindName(event.item.kind), event.to);
    case 'collected':
    case 'consumed':
    case 'dropped':
    case 'lit':
    case 'exploded':
    case 'destroyed':
      return spoken[event.type](game.kindName(event.item.kind), event.cell);
    case 'turned':
      return spoken.turned(game.kindName(event.item.kind), event.cell, game.kindName(event.into));
    case 'annihilated':
      return spoken.annihilated(
        game.kindName(event.pair[0].item.kind),
        game.kindName(event.pair[1].item.kind),
      );
    case 'stalled':
      return spoken.stalled;
    default:
      return undefined;
  }
}

function surroundings(words: Words, game: Game, warns: boolean): string[] {
  const { spoken, play } = words;
  const fatal = warns ? fatalMoves(game) : [];
  return DIRECTIONS.flatMap((direction) => {
    const cell = neighbour(game.homer, direction);
    const item = itemAt(game, cell);
    const things = [
      item ? words.game.kindName(item.kind) : isExit(game.world, cell) && spoken.exit,
      fatal.includes(direction) && spoken.fatal,
    ];
    return things.some(Boolean)
      ? [`${play.directions[direction]}: ${things.filter(Boolean).join(', ')}.`]
      : [];
  });
}

/** What the frames just played did, where Homer is, and what is next to him. */
export function announceStep(words: Words, game: Game, played: readonly Frame[], warns: boolean): string {
  const events = played.flatMap((frame) => frame.events);
  // What explodes and what it opens matter most, so the last deeds are the ones kept.
  const deeds: string[] = [];
  for (const event of events.toReversed()) {
    const deed = deedOf(words, event);
    if (deed && deeds.unshift(deed) === MOST_SAID) break;
  }
  const isOpen = events.some((event) => event.type === 'destroyed' && isExit(game.world, event.cell));
  const fuse = game.nextBlast < Infinity ? [words.spoken.nextBlast(game.nextBlast - game.time)] : [];
  const around = game.status === 'playing' ? [...fuse, ...surroundings(words, game, warns)] : [];
  return [
    ...deeds,
    ...(isOpen ? [words.spoken.open] : []),
    words.spoken.homerAt(game.homer, game.time),
    ...around,
  ].join(' ');
}

/** The whole room in words: its size, Homer, every piece by kind, and the fuses. */
export function describeRoom(words: Words, game: Game): string {
  const { spoken } = words;
  const { world } = game;
  const kinds = [...world.kinds.values()].reverse().flatMap((kind) => {
    const cells = findItems(game, (item) => item.kind === kind)
      .map(({ cell }) => cell)
      .filter((cell) => kind.id !== 'outer-wall' || !isOnBorder(world, cell));
    return cells.length > 0
      ? [spoken.pieces(words.game.kindName(kind), cells.slice(0, MOST_LISTED), cells.length)]
      : [];
  });
  const exits = [...world.exits]
    .map((index) => ({ x: (index % world.width) + 1, y: Math.floor(index / world.width) + 1 }))
    .filter((cell) => !itemAt(game, cell));
  const fuses = fusesOf(game)
    .slice(0, MOST_SAID)
    .map((fuse) => spoken.fuse(fuse, fuse.at - game.time));
  const open = exits.length > 0 ? [spoken.pieces(spoken.exit, exits, exits.length)] : [];
  return [
    spoken.room(world, game.donuts, world.rules.timeLimit - game.time),
    spoken.homerAt(game.homer, game.time),
    ...open,
    ...fuses,
    ...kinds,
  ].join(' ');
}
