import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlappingPairs } from './grid.ts';
import { block, disc } from './testing/scenes.ts';

test('the grid finds exactly the pairs that comparing all with all finds', () => {
  const place = fc.integer({ min: -150, max: 150 });
  const scene = fc.array(fc.tuple(place, place, fc.integer({ min: 1, max: 30 })), {
    maxLength: 120,
    size: 'max',
  });
  fc.assert(
    fc.property(scene, fc.constantFrom(0, -1e4, 1e9), (rows, shift) => {
      const discs = rows.map(([x, y, radius], id) => ({ ...disc(x + shift, y - shift, 0, 0, radius), id }));
      const expected = discs.flatMap((a) =>
        discs
          .filter((b) => a.id < b.id && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (a.radius + b.radius) ** 2)
          .map((b) => `${a.id} ${b.id}`),
      );
      const found = overlappingPairs(discs).map(([a, b]) => `${a.id} ${b.id}`);
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

test.each([
  ['a square', (count) => Math.ceil(Math.sqrt(count))],
  ['a row', (count) => count],
  ['a column', () => 1],
])('ten times the discs in %s take about ten times the comparisons', (_shape, columnsFor) => {
  function looksAt(count) {
    let looks = 0;
    const get = () => (looks++, 1);
    overlappingPairs(
      block(count, columnsFor(count), 1.9).map((one) => Object.defineProperty(one, 'radius', { get })),
    );
    return looks;
  }
  expect(looksAt(5000) / looksAt(500)).toBeLessThan(13);
});
