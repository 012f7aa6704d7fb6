import { FLOOR, HOMER, type Kind } from '@critical-mass/core';
import { KindImage, SpriteImage } from '@critical-mass/player/art/SpriteImage.tsx';
import { HOMER_SPRITES, unknownSprite } from '@critical-mass/player/art/sprites.ts';
import type { Words } from '../words/workshop.ts';

/** The order in which designers reach for things. Any other kind follows them. */
const FIRST_GLYPHS = ['J', 'S', 'M', '$', 'B', 'O', '=', '#', 'D', HOMER];

/** The glyphs of the palette, in order. */
export function paletteOf(kinds: readonly Kind[]): string[] {
  return [...new Set([...FIRST_GLYPHS, ...kinds.map(({ glyph }) => glyph)])].filter(Boolean);
}

export function kindWithGlyph(kinds: readonly Kind[], glyph: string | undefined): Kind | undefined {
  return kinds.find((kind) => kind.glyph === glyph);
}

export function pieceName({ app, game }: Words, kinds: readonly Kind[], glyph: string = FLOOR): string {
  const kind = kindWithGlyph(kinds, glyph);
  if (kind) return game.kindName(kind);
  return glyph === HOMER ? app.homer : glyph === FLOOR ? app.floor : glyph;
}

export function PieceImage({ kinds, glyph, size }: { kinds: readonly Kind[]; glyph: string; size: number }) {
  const kind = kindWithGlyph(kinds, glyph);
  if (kind) return <KindImage kind={kind} kinds={kinds} size={size} />;
  return <SpriteImage sprite={glyph === HOMER ? HOMER_SPRITES.down : unknownSprite(glyph)} size={size} />;
}
