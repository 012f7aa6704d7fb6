import { DIRECTIONS, findItems, step } from '@critical-mass/core';
import { concerns, isEvent } from '@critical-mass/level';

const keyOf = (game, without) =>
  [
    game.homer.x,
    game.homer.y,
    game.donuts,
    ...findItems(game, ({ kind }) => kind.id !== 'outer-wall').map(
      ({ cell, item }) =>
        `${cell.x}.${cell.y}${item.kind.glyph}${without.map((pattern) => +concerns(pattern, item, game.world))}:${item.explodesAt === null ? '' : item.explodesAt - game.time}`,
    ),
  ].join();

/** The earliest escape by the core's step alone: Infinity if there is none, null if it gave up. */
export function bruteForce(first, mostPositions, without = []) {
  if (first.status !== 'playing') return first.status === 'escaped' ? first.time : Infinity;
  const byTime = [];
  const seen = new Set();
  let best = Infinity;
  byTime[first.time] = [first];
  for (let time = first.time; time < Math.min(best, byTime.length); time++) {
    for (const game of byTime[time] ?? []) {
      if (seen.size === seen.add(keyOf(game, without)).size) continue;
      if (seen.size > mostPositions) return null;
      for (const command of [...DIRECTIONS, 'drop']) {
        const { game: next, events = [] } = step(game, command);
        if (without.some((pattern) => events.some((event) => isEvent(pattern, event, game.world)))) continue;
        if (next?.status === 'escaped') best = Math.min(best, next.time);
        if (next?.status === 'playing') (byTime[next.time] ??= []).push(next);
      }
    }
  }
  return best;
}
