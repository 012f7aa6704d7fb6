import { DIRECTIONS, findItems, step } from '@critical-mass/core';

const keyOf = (game) =>
  [
    game.homer.x,
    game.homer.y,
    game.donuts,
    ...findItems(game, ({ kind }) => kind.id !== 'outer-wall').map(
      ({ cell, item }) =>
        `${cell.x}.${cell.y}${item.kind.glyph}${item.explodesAt === null ? '' : item.explodesAt - game.time}`,
    ),
  ].join();

/** The earliest escape by the core's step alone: Infinity if there is none, null if it gave up. */
export function bruteForce(first, mostPositions) {
  if (first.status !== 'playing') return first.status === 'escaped' ? first.time : Infinity;
  const byTime = [];
  const seen = new Set();
  let best = Infinity;
  byTime[first.time] = [first];
  for (let time = first.time; time < Math.min(best, byTime.length); time++) {
    for (const game of byTime[time] ?? []) {
      if (seen.size === seen.add(keyOf(game)).size) continue;
      if (seen.size > mostPositions) return null;
      for (const command of [...DIRECTIONS, 'drop']) {
        const next = step(game, command).game;
        if (next?.status === 'escaped') best = Math.min(best, next.time);
        if (next?.status === 'playing') (byTime[next.time] ??= []).push(next);
      }
    }
  }
  return best;
}
