import { chapters } from '@critical-mass/campaign/chapters';
import { makeKind, STANDARD_KINDS } from '@critical-mass/core';
import { KIND_SHAPES } from '@critical-mass/level';
import { CHAPTER_LOOKS } from '@critical-mass/player/art/chapter-looks.ts';
import { ownSprites } from '@critical-mass/player/art/own-sprites.ts';
import { INK } from '@critical-mass/player/art/shapes.ts';
import { PLAIN_LOOK, UNJOINED } from '@critical-mass/player/art/tiles.ts';
import { describe, expect, test } from 'vitest';

/** What WCAG asks between the parts of a picture. */
const LEAST_CONTRAST = 3;

function luminance(colour) {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const share = parseInt(colour.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  }, 0);
}

function contrast(a, b) {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const LOOKS = { plain: PLAIN_LOOK, ...CHAPTER_LOOKS };

describe.each(['light', 'dark'])('in the %s theme', (theme) => {
  test.each(Object.keys(LOOKS))('%s keeps floor, walls and the outlines of pieces apart', (name) => {
    const { floor, outer, inner } = LOOKS[name][theme].palette;
    const pairs = [
      [outer, inner],
      ...floor.flatMap((square) => [outer, inner, INK].map((other) => [square, other])),
    ];
    for (const [a, b] of pairs)
      expect(contrast(a, b), `${a} and ${b}`).toBeGreaterThanOrEqual(LEAST_CONTRAST);
  });

  test('no two looks share a colour or a pattern', () => {
    const parts = Object.values(LOOKS).flatMap(({ [theme]: tiles }) => [
      ...Object.values(tiles.palette).map((colours) => `${colours}`),
      JSON.stringify(tiles.flooring),
      ...STANDARD_KINDS.slice(0, 2).map((wall) =>
        tiles
          .wall(wall, UNJOINED)
          .shapes.map(({ d }) => d)
          .join(),
      ),
    ]);
    expect(parts).toEqual([...new Set(parts)]);
  });
});

test('every chapter has a look', () => {
  expect(Object.keys(CHAPTER_LOOKS)).toEqual(expect.arrayContaining(chapters().map(({ id }) => id)));
});

describe('a new kind', () => {
  const spritesOf = (...traits) => [
    ...ownSprites([
      ...STANDARD_KINDS,
      ...traits.map((each, index) => makeKind({ id: `k${index}`, glyph: 'K', touch: 'push', ...each })),
    ]).values(),
  ];
  const shapesOf = (...traits) => spritesOf(...traits).map(({ shape }) => shape);

  test('gets a shape that suits it, which later kinds do not change', () => {
    const traits = [{ touch: 'block' }, { touch: 'consume' }, { chains: true }, { criticalMass: 2 }, {}];
    expect(shapesOf(...traits)).toEqual(['pillar', 'flask', 'mine', 'planet', 'barrel']);
    expect(shapesOf(...traits, ...traits).slice(0, 5)).toEqual(shapesOf(...traits));
  });

  test('leaves a shape to the kinds that name it', () => {
    expect(shapesOf({}, { shape: 'barrel' }, { shape: 'barrel' })).toEqual(['gear', 'barrel', 'barrel']);
  });

  test('wears its glyph only once all twelve shapes are taken', () => {
    const sprites = spritesOf(...Array(13).fill({}));
    expect(new Set(sprites.slice(0, 12).map(({ shapes }) => JSON.stringify(shapes))).size).toBe(12);
    expect(sprites.map(({ letter }) => letter)).toEqual([...Array(12), 'K']);
  });

  test.each(KIND_SHAPES)('is drawn as a %s in its colour', (shape) => {
    const [sprite] = spritesOf({ shape, color: '#123456' });
    expect(sprite.shape).toBe(shape);
    expect(sprite.shapes.map(({ fill }) => fill)).toContain('#123456');
  });
});
