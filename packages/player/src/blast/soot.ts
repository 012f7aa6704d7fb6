import { circle, flat, line, SPRITE_SIZE, type Sprite } from '../art/shapes.ts';
import { noise } from './noise.ts';

const SOOT = 'rgb(34 16 4 / 10%)';
const CHAR = 'rgb(24 10 2 / 42%)';
/** How far each coat of soot stops short of a clean neighbour, and how ragged it is, in a sprite's units. */
const COATS = [2.5, 6, 9.5];
const RAGGED = 4.5;
const RAYS = 11;

export const SOOT_VARIANTS = 4;

/** Clockwise from the top left corner: whether each of the eight cells around one is scorched too. */
type Around = readonly boolean[];

/** A coat runs on into scorched neighbours, and meets theirs at the same inset. */
function coat(around: Around, inset: number, random: () => number): string {
  const isClean = (index: number) => !around[index % 8];
  const points = [0, 1, 2, 3].flatMap((side) => {
    const middle = side * 2 + 1;
    const gap = isClean(middle) ? inset : 0;
    // A corner is cut off where the next side is clean, or else where only the cell across the corner is.
    const cut = (corner: number, next: number) =>
      isClean(next) ? inset + gap / 2 : !gap && isClean(corner) ? inset : 0;
    const [from, to] = [cut(middle + 7, middle + 6), SPRITE_SIZE - cut(middle + 1, middle + 2)];
    return [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => {
      const isEnd = share === 0 || share === 1;
      let [x, y] = [from + (to - from) * share, gap && (isEnd ? gap : gap + (random() - 0.5) * RAGGED)];
      for (let turn = 0; turn < side; turn++) [x, y] = [SPRITE_SIZE - y, x];
      return `${x} ${y}`;
    });
  });
  return `M${points.join('L')}z`;
}

function crater(random: () => number): string {
  const points = Array.from({ length: RAYS * 2 }, (_, index) => {
    const angle = ((index + random() * 0.6) * Math.PI) / RAYS;
    const radius = index % 2 === 0 ? 10 + random() * 6 : 5 + random() * 2.5;
    return `${16 + radius * Math.cos(angle)} ${16 + radius * Math.sin(angle)}`;
  });
  return `M${points.join('L')}z`;
}

const drawn = new Map<string, Sprite>();

/** The same arguments give the same object, by which the board knows that a cell needs no repainting. */
export function sootSprite(around: Around, isSource: boolean, variant: number): Sprite {
  const pattern = around.reduce((bits, isScorched) => bits * 2 + +isScorched, 0);
  const key = `${pattern} ${isSource} ${variant}`;
  const known = drawn.get(key);
  if (known) return known;
  let draws = 0;
  const random = () => noise({ x: variant, y: pattern }, draws++);
  const flecks = Array.from(
    { length: 3 },
    () => `M${7 + random() * 17} ${7 + random() * 17}l${random() * 2} ${random()}`,
  );
  const sprite = {
    shapes: [
      ...COATS.map((inset) => flat(coat(around, inset, random), SOOT)),
      ...(isSource
        ? [flat(crater(random), CHAR), flat(circle(16, 16, 4), SOOT)]
        : [line(flecks.join(''), CHAR, 1.2)]),
    ],
  };
  drawn.set(key, sprite);
  return sprite;
}
