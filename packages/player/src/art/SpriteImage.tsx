import type { Kind } from '@critical-mass/core';
import { memo } from 'react';
import { useTiles } from '../surroundings.ts';
import { LETTER_FONT } from './paint.ts';
import { INK, SPRITE_SIZE, type Shape, type Sprite } from './shapes.ts';
import { spriteOf } from './sprites.ts';
import { isWall, UNJOINED } from './tiles.ts';

export function Paths({ shapes }: { shapes: readonly Shape[] }) {
  return shapes.map(({ d, fill = 'none', stroke, width }, index) => (
    <path key={index} d={d} fill={fill} stroke={stroke} strokeWidth={width} />
  ));
}

export const SpriteImage = memo(function SpriteImage({ sprite, size }: { sprite: Sprite; size?: number }) {
  return (
    <svg
      className="sprite"
      viewBox={`0 0 ${SPRITE_SIZE} ${SPRITE_SIZE}`}
      width={size}
      height={size}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <Paths shapes={sprite.shapes} />
      {sprite.letter && (
        <text x={16} y={21} textAnchor="middle" fill={INK} style={{ font: LETTER_FONT }}>
          {sprite.letter}
        </text>
      )}
    </svg>
  );
});

export function KindImage({ kind, kinds, size }: { kind: Kind; kinds: readonly Kind[]; size?: number }) {
  const tiles = useTiles();
  return (
    <SpriteImage sprite={isWall(kind) ? tiles.wall(kind, UNJOINED) : spriteOf(kind, kinds)} size={size} />
  );
}
