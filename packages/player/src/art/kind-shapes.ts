import type { KindShape } from '@critical-mass/level';
import {
  band,
  box,
  circle,
  flat,
  GLINT,
  hole,
  inked,
  line,
  SHADE,
  shadow,
  tube,
  type Shape,
} from './shapes.ts';

const ENAMEL = '#fffdf5';

/** The drawing of each shape in a kind's colour. No two have one outline, so that colour is never the only clue. */
export const DRAWINGS: Record<KindShape, (colour: string) => Shape[]> = {
  planet: (colour) => [
    shadow(8),
    flat(circle(16, 16, 11), colour),
    flat(band(11, 20, 25), SHADE),
    line('M9 12q3-3 6 0t7 0M8 17q3-2 6 0t6 0', GLINT, 1.8),
    inked(circle(16, 16, 11)),
    inked(circle(5.5, 6, 3.4), ENAMEL),
  ],
  moon: (colour) => [
    shadow(8),
    inked('M17 3a12.5 12.5 0 1 0 11 16A10 10 0 0 1 17 3z', colour),
    flat(circle(10, 19, 2.4) + circle(17, 23.5, 1.7), SHADE),
    line('M7 13q1-4 4-6', GLINT, 1.6),
  ],
  comet: (colour) => [
    inked('M7 14L20 2l-2 6 12-6-6 12 6-2-12 13z', ENAMEL),
    line('M15 17l9-9', colour, 2),
    inked(circle(12, 20, 9), colour),
    flat(circle(14, 23, 2.4) + circle(8, 22, 1.4), SHADE),
    line('M6 18q1-3 4-4', GLINT, 1.6),
  ],
  star: (colour) => [
    shadow(8),
    inked('M16 2l4 9 10 1-7 7 2 9-9-5-9 5 2-9-7-7 10-1z', colour),
    flat('M16 16V2l4 9zl14-4-7 7zl9 12-9-5zL7 28l2-9zL2 12l10-1z', SHADE),
  ],
  mine: (colour) => [
    ...tube('M16 3v26M3 16h26M7 7l18 18M25 7L7 25', ENAMEL, 1.6),
    inked(circle(16, 16, 9.5), colour),
    line('M10 14q1-3 4-4', GLINT, 1.6),
    inked(circle(16, 16, 2.6), '#ee6a4b'),
  ],
  gem: (colour) => [
    shadow(6),
    inked('M9 5h14l7 8-14 15L2 13z', colour),
    flat('M21 13h9L16 28zl-5-8h7z', SHADE),
    flat('M11 13l5-8 5 8zH3l6-7z', GLINT),
  ],
  barrel: (colour) => [
    shadow(10),
    inked('M7 7v18c0 5 18 5 18 0V7', colour),
    line('M11 11v14', GLINT, 1.8),
    inked('M7 13c0 4 18 4 18 0M7 19c0 4 18 4 18 0'),
    inked('M7 7c0 5 18 5 18 0S7 2 7 7', ENAMEL),
  ],
  gear: (colour) => [
    inked(
      'M13 2h6l1 5 2 1 5-2 3 6-4 3v2l4 3-3 6-5-2-2 1-1 5h-6l-1-5-2-1-5 2-3-6 4-3v-2l-4-3 3-6 5 2 2-1z' +
        hole(16, 16, 3.5),
      colour,
    ),
    line(circle(16, 16, 6.5), GLINT, 1.2),
  ],
  flask: (colour) => [
    shadow(11),
    inked('M13 4v8L5 25q-1 3 2 3h18q3 0 2-3l-8-13V4z', ENAMEL),
    inked('M10.5 16L5 25q-1 3 2 3h18q3 0 2-3l-5.5-9z', colour),
    flat(circle(13, 23, 1.8) + circle(18, 20, 1.2), GLINT),
    inked(box(11, 2, 10, 3, 1), colour),
  ],
  battery: (colour) => [
    shadow(9),
    inked(box(13, 2, 6, 5, 1), ENAMEL),
    inked(box(8, 6, 16, 22, 2), colour),
    { ...inked('M18 9l-7 9h4l-1 7 7-9h-4z', ENAMEL), width: 1 },
  ],
  cone: (colour) => [
    inked('M14 3h4l7 22H7z', colour),
    inked('M11 12h10l2 6H9z', ENAMEL),
    inked(box(3, 25, 26, 4, 1), colour),
  ],
  pillar: (colour) => [
    inked(box(8, 7, 16, 18), colour),
    line('M12 10v12M16 10v12M20 10v12', SHADE, 1.8),
    inked(box(4, 2, 24, 5, 1) + box(4, 25, 24, 5, 1), colour),
  ],
};
