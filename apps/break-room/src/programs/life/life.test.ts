import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, placeAt, showing, zoomed } from './camera.ts';
import { Life, nextGeneration } from './life.ts';
import { planeOf } from './patterns.ts';
import { boundsOf, cellsBetween, EMPTY, isAlive, populationOf, withCells } from './plane.ts';
import { namesOf } from './testing/cells.ts';

function after(generations, pattern) {
  const life = new Life(planeOf(pattern, 1));
  while (life.generation < generations) life.step();
  return life.plane;
}

test('a glider moves one cell right and one down in four generations, without end', () => {
  expect(namesOf(after(4, 'glider'))).toEqual(namesOf(after(0, 'glider'), 1, 1));
  expect(namesOf(after(4000, 'glider'))).toEqual(namesOf(after(0, 'glider'), 1000, 1000));
  expect(after(4000, 'glider').size).toBe(1);
});

test('the R-pentomino has 116 cells at generation 1,103', () => {
  expect(populationOf(after(1103, 'pentomino'))).toBe(116);
});

test('the other patterns do what they are known for', () => {
  expect(populationOf(after(5206, 'acorn'))).toBe(633);
  expect(namesOf(after(3, 'pulsar'))).toEqual(namesOf(after(0, 'pulsar')));
  expect(populationOf(after(60, 'gun'))).toBe(36 + 2 * 5);
});

test('a generation equals a count of neighbours, also where four tiles meet', () => {
  const near = fc.integer({ min: -4, max: 3 });
  const corner = fc.constantFrom(0, 32, -32, 16, 3_200_000);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(near, near), { maxLength: 60, size: 'max' }),
      corner,
      corner,
      (places, left, top) => {
        const plane = withCells(
          EMPTY,
          places.map(([x, y]) => ({ x: x + left, y: y + top })),
        );
        const expected = [];
        for (let x = -5; x <= 4; x++) {
          for (let y = -5; y <= 4; y++) {
            const around = new Set(
              places.filter(([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)) === 1).map(String),
            );
            const wasAlive = places.some(([a, b]) => a === x && b === y);
            if (around.size === 3 || (around.size === 2 && wasAlive)) expected.push(`${x + left},${y + top}`);
          }
        }
        expect(namesOf(nextGeneration(plane))).toEqual(expected.sort());
      },
    ),
    { numRuns: 300 },
  );
});

test('the seed decides the soup', () => {
  expect(planeOf('soup', 1)).toEqual(planeOf('soup', 1));
  expect(populationOf(planeOf('soup', 2))).not.toBe(populationOf(planeOf('soup', 1)));
  expect(boundsOf(planeOf('soup', 1))).toEqual({ left: 0, top: 0, right: 255, bottom: 255 });
});

test('drawing leaves the old plane as it was, and erasing everything ends the run', () => {
  const stroke = cellsBetween({ x: -40, y: -1 }, { x: 40, y: 5 });
  const drawn = withCells(EMPTY, stroke);
  const erased = withCells(drawn, stroke, false);
  expect([populationOf(drawn), isAlive(drawn, { x: -40, y: -1 }), EMPTY.size]).toEqual([81, true, 0]);
  expect(new Life(erased).isOver).toBe(true);
});

test('the camera shows the whole pattern, zooms about a place, and follows the cursor', () => {
  const size = { width: 400, height: 200 };
  const camera = fitted(planeOf('soup', 1), size);
  expect(placeAt(camera, size, { x: 0, y: 0 }).y).toBeLessThan(0);
  expect(placeAt(camera, size, { x: 0, y: 200 }).y).toBeGreaterThan(256);
  const place = placeAt(camera, size, { x: 30, y: 40 });
  expect(placeAt(zoomed(camera, 3, place), size, { x: 30, y: 40 }).x).toBeCloseTo(place.x);
  expect(showing(camera, size, { x: 100, y: 100 })).toEqual(camera);
  expect(placeAt(showing(camera, size, { x: 900, y: 0 }), size, { x: 400, y: 0 }).x).toBeCloseTo(902);
});
