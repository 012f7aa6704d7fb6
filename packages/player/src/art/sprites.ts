import { standardKind, type Direction, type Kind } from '@critical-mass/core';
import { remembered } from '@critical-mass/ui/remembered.ts';
import { ownSprites } from './own-sprites.ts';
import {
  band,
  box,
  circle,
  ellipse,
  flat,
  GLINT,
  hole,
  INK,
  inked,
  line,
  SHADE,
  shadow,
  tube,
  type Shape,
  type Sprite,
} from './shapes.ts';

/** Each built-in kind has its own outline, so that colour is never the only clue. */
const BUILT_IN: Record<string, (colour: string | null) => Shape[]> = {
  crate: (colour) => [
    inked(box(3.5, 3.5, 25, 25, 2), colour ?? '#cf9857'),
    flat(box(8, 8, 16, 16), SHADE),
    inked('M8 20L20 8h4v4L12 24H8z', colour ?? '#dfae70'),
    inked(box(8, 8, 16, 16)),
  ],
  beer: (colour) => [
    shadow(9),
    ...tube('M22 13h3a2.5 2.5 0 0 1 2.5 2.5v4.5a2.5 2.5 0 0 1-2.5 2.5h-3', '#eef6f4', 1.6),
    inked('M7.5 9h14.5v17a2.5 2.5 0 0 1-2.5 2.5h-9.5a2.5 2.5 0 0 1-2.5-2.5z', colour ?? '#f5b81f'),
    line('M12 16v8M17.5 16v8', GLINT, 1.8),
    inked(
      'M7.5 12a3.4 3.4 0 0 1 .5-6.7a4.2 4.2 0 0 1 7-.9a3.8 3.8 0 0 1 6 1.2a3.3 3.3 0 0 1 1 6.4z',
      '#fffdf5',
    ),
  ],
  donut: (colour) => [
    ...tube('M22.5 10q1.5-5 5.5-5.5', '#f2e3c4', 1),
    inked(circle(15.5, 17.5, 11) + hole(15.5, 17.5, 3.8), '#e3a95f'),
    flat(circle(15.5, 17, 8.8) + hole(15.5, 17.5, 4.6), colour ?? '#8fe06a'),
    line('M10.5 12.5l1.7-1M19 11.5l1.5 1.2M21.8 19l-.5 1.8M14 23.6l1.9.3M8.9 18l.4 1.8', '#2b6b35', 1.3),
  ],
  mars: (colour) => [
    shadow(8),
    ...tube('M19.5 13L27 5.5M21.5 5h6v6', colour ?? '#ee6a4b', 1.8),
    inked(circle(14, 18.5, 9.7), colour ?? '#ee6a4b'),
    flat(circle(10.5, 20.5, 2.3) + circle(17.5, 22.5, 1.6) + circle(17.5, 15.5, 1.9), SHADE),
    line('M7.8 15.5a7 7 0 0 1 4-3.8', GLINT, 1.6),
  ],
  jupiter: (colour) => [
    shadow(10),
    flat(circle(16, 16, 13), colour ?? '#f9be55'),
    flat(band(13, 8, 11.2) + band(13, 15, 19) + band(13, 23, 25.2), 'rgb(176 64 16 / 62%)'),
    flat(band(13, 12.4, 13.8), GLINT),
    { ...inked(ellipse(20.5, 19, 3.9, 2.7), '#d6372a'), width: 1 },
    inked(circle(16, 16, 13)),
  ],
  saturn: (colour) => [
    shadow(7),
    ...tube('M3.6 22.3A14 4.6-27 0 1 28.4 9.7', '#f3ecd2', 1.7),
    flat(circle(16, 16, 9), colour ?? '#8db4ff'),
    flat('M8.5 21a9 9 0 0 0 16.4-6.5z', SHADE),
    line('M10.3 13a6.5 6.5 0 0 1 4-3.4', GLINT, 1.6),
    inked(circle(16, 16, 9)),
    ...tube('M3.6 22.3A14 4.6-27 0 0 28.4 9.7', '#f3ecd2', 1.7),
  ],
  door: (colour) => [
    flat(box(0, 0, 32, 32), colour ?? '#ffc233'),
    flat('M0 0h6L0 6zM13 0h7L0 20v-7zM27 0h5v2L2 32H0v-5zM32 9v7L16 32H9zM32 23v7l-2 2h-7z', INK),
    inked(box(5.5, 5.5, 21, 21, 4), '#c8d3d4'),
    line(`${circle(16, 16, 6)}M16 8.5v15M8.5 16h15`, '#b3261e', 2.2),
    inked(circle(16, 16, 1.8), '#fff'),
  ],
};

const builtIn = remembered(({ id, color }: Kind): Sprite | undefined => {
  const draw = standardKind(id) && BUILT_IN[id];
  return draw && { shapes: draw(color) };
});

/** A new kind's picture depends on the room's other `kinds`, from which it should differ. */
export function spriteOf(kind: Kind, kinds: readonly Kind[]): Sprite {
  return builtIn(kind) ?? ownSprites(kinds).get(kind.id) ?? unknownSprite(kind.glyph);
}

export function unknownSprite(glyph: string): Sprite {
  return { shapes: [inked(box(4, 4, 24, 24, 3), '#ff9c8f')], letter: glyph };
}

/** Homer wears a hooded suit and a hard hat; his visor shows which way he faces. */
function homer(facing: Direction): Sprite {
  const suit = '#22c3b0';
  const side = facing === 'left' ? -3 : facing === 'right' ? 3 : 0;
  const face = [
    { ...inked(box(10 + side, 10.5, 12, 6.5, 3.2), '#12353f'), width: 1.2 },
    flat(ellipse(13.7 + side * 1.2, 13.8, 1.2, 1.6) + ellipse(18.3 + side * 1.2, 13.8, 1.2, 1.6), '#d9fff6'),
    flat(box(14 + side, 21.5, 4, 3, 0.8), '#ffc233'),
  ];
  const tank = [inked(box(12, 14.5, 8, 10.5, 3), '#f2f5f0'), line('M13 18.5h6', '#ee6a4b', 1.6)];
  const arms = side ? `M${16 + side * 2} 21l${side * 1.6} .5` : 'M9.5 20l-3 3.5M22.5 20l3 3.5';
  return {
    shapes: [
      shadow(9),
      ...tube('M12.5 26v2M19.5 26v2', '#3c4c50', 2.4),
      ...tube(arms, suit, 2.2),
      inked('M8.5 12a7.5 7.5 0 0 1 15 0v11.5a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3z', suit),
      ...(facing === 'up' ? tank : face),
      inked('M8.5 9a7.5 7 0 0 1 15 0z', '#fffdf5'),
      ...tube(`M${7.5 + Math.min(side, 0)} 9H${24.5 + Math.max(side, 0)}`, '#fffdf5', 0.6),
    ],
  };
}

export const HOMER_SPRITES: Record<Direction, Sprite> = {
  up: homer('up'),
  down: homer('down'),
  left: homer('left'),
  right: homer('right'),
};
