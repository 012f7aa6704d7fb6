import type { Blast, Kind, Placed } from '@critical-mass/core';
import type { CSSProperties } from 'react';
import { KindImage } from '../art/SpriteImage.tsx';
import { At } from '../board/marks.tsx';
import { noise } from './noise.ts';

/** Four jagged parts that make a whole picture, and the way in which each lies from its middle. */
const SHARDS = [
  { x: -1, y: -1, edge: '0 0, 58% 0, 42% 26%, 52% 48%, 24% 58%, 0 40%' },
  { x: 1, y: -1, edge: '58% 0, 100% 0, 100% 60%, 74% 40%, 52% 48%, 42% 26%' },
  { x: 1, y: 1, edge: '100% 60%, 100% 100%, 40% 100%, 60% 74%, 52% 48%, 74% 40%' },
  { x: -1, y: 1, edge: '40% 100%, 0 100%, 0 40%, 24% 58%, 52% 48%, 60% 74%' },
];
/** In cells: how far the parts fly from each other, and from the blast. */
const FLIGHT = { apart: 1.1, away: 0.9 };

interface Props {
  broken: Placed;
  by: Blast;
  kinds: readonly Kind[];
}

/** A piece that breaks into parts of its own picture, which are thrown away from the blast. */
export function Debris({ broken: { cell, item }, by, kinds }: Props) {
  return SHARDS.map(({ x, y, edge }, index) => {
    const flight = (apart: number, away: number, salt: number) =>
      apart * FLIGHT.apart * (0.3 + noise(cell, salt + index)) + Math.sign(away) * FLIGHT.away;
    const motion = {
      '--dx': flight(x, cell.x - by.cell.x, 10),
      '--dy': flight(y, cell.y - by.cell.y, 20),
      '--spin': `${x * (0.4 + noise(cell, index))}turn`,
      '--edge': `polygon(${edge})`,
      '--middle': `${50 + x * 22}% ${50 + y * 22}%`,
    };
    return (
      <At key={index} cell={cell} className="shard" style={motion as CSSProperties}>
        <KindImage kind={item.kind} kinds={kinds} />
      </At>
    );
  });
}
