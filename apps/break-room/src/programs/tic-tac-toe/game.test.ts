import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EMPTY, freeCells, fullLines, outcomeOf } from './board.ts';
import { newGame, play } from './game.ts';
import { OPPONENTS } from './opponents.ts';

const boardOf = (text) => [...text.replaceAll(' ', '')].map((mark) => (mark === '.' ? null : mark));

/** Counts the ends of all games: X tries every free cell, and O every move that it might choose. */
function allGames(movesOfO, first) {
  const ends = { win: 0, draw: 0, loss: 0 };
  function walk(board, side) {
    const outcome = outcomeOf(board);
    if (outcome) ends[outcome]++;
    else if (side === 'x') for (const cell of freeCells(board)) walk(board.with(cell, 'x'), 'o');
    else for (const cell of movesOfO(board)) walk(board.with(cell, 'o'), 'x');
  }
  walk(EMPTY, first);
  return ends;
}

describe('the rules', () => {
  it('give the known counts of wins, draws and losses among all 255,168 games', () => {
    expect(allGames(OPPONENTS.random, 'x')).toEqual({ win: 131_184, draw: 46_080, loss: 77_904 });
  });

  it('find both lines of a double win, which is no draw though it fills the board', () => {
    const board = boardOf('xxx xoo xoo');
    expect(fullLines(board).map(String)).toEqual(['0,1,2', '0,3,6']);
    expect(outcomeOf(board)).toBe('win');
  });
});

describe('the perfect opponent', () => {
  it.each(['x', 'o'])('loses none of all possible games when %s starts', (first) => {
    const { win, draw, loss } = allGames(OPPONENTS.perfect, first);
    expect(win).toBe(0);
    expect(Math.min(draw, loss)).toBeGreaterThan(1000);
  });

  it('wins at once when it can', () => {
    expect(OPPONENTS.perfect(boardOf('oo. xx. ...'))).toEqual([2]);
    expect(OPPONENTS.perfect(boardOf('ox. xo. ...'))).toEqual([8]);
  });

  it('varies among equally good moves with the seed', () => {
    const replies = Array.from({ length: 40 }, (_, seed) => play(newGame(seed, 'perfect', 'x'), 4).reply);
    expect(new Set(replies)).toEqual(new Set([0, 2, 6, 8]));
  });
});

describe('a game', () => {
  const presses = fc.shuffledSubarray([...EMPTY.keys()], { minLength: 9 });
  const setups = fc.tuple(fc.nat(), fc.constantFrom('random', 'perfect'), fc.constantFrom('x', 'o'));

  it('takes turns to an end, repeats from its seed, and allows no move after that', () => {
    fc.assert(
      fc.property(setups, presses, (setup, cells) => {
        const end = cells.reduce(play, newGame(...setup));
        const starters = end.board.filter((mark) => mark === end.first).length;
        expect(starters).toBe(Math.ceil(end.board.filter(Boolean).length / 2));
        expect(outcomeOf(end.board)).toBeDefined();
        expect(cells.reduce(play, newGame(...setup))).toEqual(end);
        expect(cells.reduce(play, end)).toBe(end);
      }),
    );
  });

  it('refuses a cell that is taken', () => {
    const game = newGame(1, 'random', 'o');
    expect(play(game, game.reply)).toBe(game);
  });
});
