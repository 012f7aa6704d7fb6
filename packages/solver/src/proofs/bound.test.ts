import { start, step } from '@critical-mass/core';
import { readLevel, solutionOf } from '@critical-mass/level';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Board } from '../engine/board.ts';
import { Floor } from '../engine/floor.ts';
import { positionGraph } from '../testing/position-graph.ts';
import { anyTameGame, anyTinyGame, gameOf } from '../testing/tiny-rooms.ts';
import { Bound } from './bound.ts';
import { hasTooFewPieces } from './material.ts';

const RUNS = Number(process.env.RUNS ?? 150);

const filesIn = (folder) => {
  const address = new URL(folder, import.meta.url);
  return readdirSync(address).map((name) => JSON.parse(readFileSync(new URL(name, address), 'utf8')));
};
const solvedRooms = [
  ...filesIn('../../../campaign/rooms/'),
  ...filesIn('../../cases/')
    .flat()
    .flatMap(({ level, known }) => (known.moves ? [{ ...level, solution: known.moves }] : [])),
].map((file) => readLevel(file).level);

/** The bound at each position of a solution, as a search from the level's start would see it. */
function* boundsAlong(level) {
  let { game } = start(level);
  const floor = new Floor(game.world);
  const board = Board.of(floor, game);
  const bound = new Bound(board);
  Array.from(bound.sharpen());
  let hasTakenBack = false;
  const seen = [];
  for (const command of solutionOf(level)) {
    const now = Board.of(floor, game);
    for (const cell of floor.cells) board.put(cell, now.codeAt(cell), now.dueAt(cell));
    Object.assign(board, { homer: now.homer, donuts: now.donuts });
    // A search that begins in mid-game, as a hint does, draws its conclusions from that position.
    const fresh = new Bound(now);
    const bounds = [fresh, bound].map((each) => each.secondsLeft(each.survey()));
    if (hasTooFewPieces(now, fresh.physics)) bounds[0] = Infinity;
    seen.push({ time: game.time, bounds });
    const { game: next = game, events = [] } = step(game, command);
    hasTakenBack ||= events.some(({ type, item }) => type === 'collected' && item.explodesAt !== null);
    game = next;
  }
  expect(game.status).toBe('escaped');
  for (const { time, bounds } of seen)
    yield { time, left: game.time - time, bound: hasTakenBack ? bounds[0] : Math.max(...bounds) };
}

test('the bound never exceeds the time left along a stored solution', () => {
  const tooHigh = solvedRooms.flatMap((level) =>
    [...boundsAlong(level)]
      .filter(({ bound, left }) => bound > left)
      .map((at) => ({ ...at, rows: level.rows })),
  );
  expect(solvedRooms.length).toBeGreaterThan(100);
  expect(tooHigh).toEqual([]);
});

test('the bound never exceeds the time left in any position of a tiny room, with any traits', () => {
  let winnable = 0;
  const property = fc.property(fc.oneof(anyTameGame, anyTameGame, anyTinyGame), (sample) => {
    const game = gameOf(sample);
    fc.pre(game.status === 'playing');
    const { nodes, movesTo } = positionGraph(game, 4000);
    winnable += nodes.filter(({ left }) => left < Infinity).length;
    const wrong = nodes.find(({ bound, left }) => bound > left);
    expect(wrong && { after: movesTo(wrong), bound: wrong.bound, left: wrong.left }).toBeUndefined();
  });
  fc.assert(property, { numRuns: RUNS });
  expect(winnable).toBeGreaterThan(RUNS * 50);
});
