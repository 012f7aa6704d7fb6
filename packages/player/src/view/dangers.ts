import {
  DIRECTIONS,
  forecast,
  itemAt,
  neighbour,
  sameCell,
  step,
  type Direction,
  type Game,
} from '@critical-mass/core';
import { remembered } from '@critical-mass/ui/remembered.ts';

/** Walking leaves the grid as it was, and with it the forecast. */
export const dangersIn = remembered(forecast, ({ grid }) => grid);

/** A walk changes nothing that will explode, so the forecast speaks for it. That spares playing a long chain out. */
function isSurelySafe(game: Game, direction: Direction): boolean {
  const next = neighbour(game.homer, direction);
  const isWalk = !itemAt(game, next) && !itemAt(game, game.homer);
  return (
    isWalk &&
    !dangersIn(game).some(({ deadly }) =>
      deadly.some((cell) => sameCell(cell, next) || sameCell(cell, game.homer)),
    )
  );
}

export const fatalMoves = remembered((game: Game) =>
  DIRECTIONS.filter((direction) => {
    const result = game.nextBlast < Infinity && !isSurelySafe(game, direction) && step(game, direction);
    return result && result.ok && result.game.status === 'killed';
  }),
);
