import type { Kind } from '@critical-mass/core';
import { memo } from 'react';
import { useTheme } from '../surroundings.ts';
import { LETTER_FONT } from './paint.ts';
import { INK, SPRITE_SIZE } from './shapes.ts';
import { spriteOf, type Sprite } from './sprites.ts';
import { isWall, UNJOINED, wallSprite } from './tiles.ts';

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
      {sprite.shapes.map(({ d, fill = 'none', stroke, width }, index) => (
        <path key={index} d={d} fill={fill} stroke={stroke} strokeWidth={width} />
      ))}
      {sprite.letter && (
        <text x={16} y={21} textAnchor="middle" fill={INK} style={{ font: LETTER_FONT }}>
          {sprite.letter}
        </text>
      )}
    </svg>
  );
});

export function KindImage({ kind, size }: { kind: Kind; size?: number }) {
  const theme = useTheme();
  return (
    <SpriteImage sprite={isWall(kind) ? wallSprite(kind, UNJOINED, theme) : spriteOf(kind)} size={size} />
  );
}
