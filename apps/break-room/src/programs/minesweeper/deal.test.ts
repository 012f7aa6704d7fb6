import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from './deal.ts';
import { safeCell } from './deduce.ts';
import { flag, newGame, reveal } from './game.ts';
import { LEVEL_IDS, LEVELS } from './levels.ts';
import { nextMoves, touching } from './testing/deducer.ts';

function started(field, seed, isGuessFree) {
  const first = (seed * 37) % (field.columns * field.rows);
  const mines = deal({ field, first, seed, isGuessFree });
  return reveal({ ...newGame(field), mines }, first).game;
}

function deduced(game) {
  for (;;) {
    const moves = game.status === 'playing' ? nextMoves(game.field, game.faces) : [];
    if (moves.length === 0) return game;
    for (const [cell, isMine] of moves)
      if (game.faces[cell] === 'hidden') game = (isMine ? flag : reveal)(game, cell).game;
  }
}

const anyGame = fc
  .tuple(fc.constantFrom(...Object.values(LEVELS)), fc.nat(1e6), fc.boolean())
  .map((order) => started(...order));

test('the first reveal neither loses nor wins, and numbers equal a brute-force count', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const { field, mines } = game;
      expect([game.status, mines.size]).toEqual(['playing', field.mines]);
      for (const cell of game.faces.keys()) if (!mines.has(cell)) game = reveal(game, cell).game;
      const counted = game.faces.map((_, cell) =>
        mines.has(cell) ? 'flag' : [...mines].filter((mine) => touching(field, mine, cell)).length,
      );
      expect(game).toMatchObject({ status: 'won', faces: counted });
    }),
    { numRuns: 60 },
  );
});

test('a deducer that sees only open cells finishes 200 seeded no-guess boards', () => {
  const games = Array.from({ length: 200 }, (_, seed) => started(LEVELS[LEVEL_IDS[seed % 7]], seed, true));
  expect(games.map((game) => deduced(game).status)).toEqual(Array(200).fill('won'));
});

test('the same deducer is stuck on dense boards that were dealt without that promise', () => {
  const games = Array.from({ length: 10 }, (_, seed) => started(LEVELS.impossible, seed, false));
  expect(games.map((game) => deduced(game).status)).toEqual(Array(10).fill('playing'));
});

test('hints alone finish a no-guess board, whatever is wrongly flagged', () => {
  for (let seed = 0; seed < 20; seed++) {
    let game = started(LEVELS.impossible, seed, true);
    while (game.status === 'playing') {
      const misled = game.faces.map((face, cell) => (face === 'hidden' && cell % 3 === 0 ? 'flag' : face));
      const cell = safeCell(game.field, misled);
      expect(game.faces[cell]).toBe('hidden');
      game = reveal(game, cell).game;
    }
    expect(game.status).toBe('won');
  }
});

test('a seed decides the board', () => {
  expect(started(LEVELS.hard, 5, true)).toEqual(started(LEVELS.hard, 5, true));
  expect(started(LEVELS.hard, 5, true).mines).not.toEqual(started(LEVELS.hard, 105, true).mines);
});
