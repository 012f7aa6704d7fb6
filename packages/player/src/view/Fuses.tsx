import { fusesOf, itemAt, neighbour, type Fuse, type Game } from '@critical-mass/core';
import { Skull } from 'lucide-react';
import { At, Region } from '../board/marks.tsx';
import { remembered } from '@critical-mass/ui/remembered.ts';
import { dangersIn, fatalMoves } from './dangers.ts';
import './effects.css';

const fusesIn = remembered<Game, Fuse[]>(fusesOf, ({ grid }) => grid);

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
