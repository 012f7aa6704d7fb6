import { DIRECTIONS, forecast, fusesOf, itemAt, neighbour, step, type Game } from '@critical-mass/core';
import { Skull } from 'lucide-react';
import { At, Region } from '../board/marks.tsx';
import './effects.css';

// Walking leaves the grid as it was, and with it the fuses and the forecast.
function byGrid<T>(compute: (game: Game) => T): (game: Game) => T {
  const known = new WeakMap<Game['grid'], T>();
  return (game) => {
    const value = known.get(game.grid) ?? compute(game);
    known.set(game.grid, value);
    return value;
  };
}

const fusesIn = byGrid(fusesOf);
const dangersIn = byGrid(forecast);

const SOON = 3;
/** More lit items than this burn without a flicker, which would cost too much to draw. */
const MOST_SPARKS = 40;

export function Fuses({ game }: { game: Game }) {
  const fuses = game.nextBlast === Infinity ? [] : fusesIn(game);
  return fuses.map((fuse) => (
    <At key={itemAt(game, fuse)?.id} cell={fuse} className={fuses.length > MOST_SPARKS ? undefined : 'fuse'}>
      <span className="countdown">{fuse.at - game.time}</span>
    </At>
  ));
}

export function fatalMoves(game: Game) {
  return DIRECTIONS.filter((direction) => {
    const result = game.nextBlast < Infinity && step(game, direction);
    return result && result.ok && result.game.status === 'killed';
  });
}

/** The cells that will be hit, the seconds left for blasts that have no fuse yet, and the moves that would kill. */
export function Forecast({ game }: { game: Game }) {
  if (game.nextBlast === Infinity || game.status !== 'playing') return null;
  const dangers = dangersIn(game);
  const unlit = dangers.flatMap(({ at, sources }) =>
    sources.filter((cell) => itemAt(game, cell)?.explodesAt !== at).map((cell) => ({ at, cell })),
  );
  return (
    <>
      {dangers.map(({ at, cells }) => (
        <Region key={at} className={at - game.time <= SOON ? 'blast soon' : 'blast'} cells={cells} />
      ))}
      {unlit.slice(0, MOST_SPARKS).map(({ at, cell }) => (
        <At key={`${cell.x},${cell.y}`} cell={cell}>
          <span className="foreseen">{at - game.time}</span>
        </At>
      ))}
      {fatalMoves(game).map((direction) => (
        <At key={direction} cell={neighbour(game.homer, direction)} className="fatal">
          <Skull />
        </At>
      ))}
    </>
  );
}
