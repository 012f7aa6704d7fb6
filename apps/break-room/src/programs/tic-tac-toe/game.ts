import { Random } from '@critical-mass/random';
import { EMPTY, freeCells, outcomeOf, type Board, type Side } from './board.ts';
import { OPPONENTS, type Opponent } from './opponents.ts';

/** A game that is over, or waits for X. */
export interface Game {
  readonly seed: number;
  readonly opponent: Opponent;
  readonly first: Side;
  readonly board: Board;
  /** The computer's answer to the last move, or its opening. */
  readonly reply?: number;
}

function withReply(game: Game): Game {
  const { seed, opponent, board } = game;
  if (outcomeOf(board)) return game;
  const reply = new Random(seed, freeCells(board).length).pick(OPPONENTS[opponent](board));
  return { ...game, board: board.with(reply, 'o'), reply };
}

export function newGame(seed: number, opponent: Opponent, first: Side): Game {
  const game = { seed, opponent, first, board: EMPTY };
  return first === 'o' ? withReply(game) : game;
}

/** X's move and the answer to it. A move that is not allowed changes nothing. */
export function play(game: Game, cell: number): Game {
  if (game.board[cell] !== null || outcomeOf(game.board)) return game;
  return withReply({ ...game, board: game.board.with(cell, 'x'), reply: undefined });
}
