import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Field, HEIGHT } from './field.ts';
import { CANNON, fly, possibleAim, SPEED, sweep } from './flight.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test('the range matches the closed form', () => {
  fc.assert(
    fc.property(between(0, 85), between(20, 47), (angle, speed) => {
      const [across, up] = [Math.cos, Math.sin].map((part) => speed * part((angle * Math.PI) / 180));
      const falling = Math.sqrt(up ** 2 + 2 * 9.81 * CANNON.y);
      const flight = fly(new Field(), { angle, speed });
      expect(flight.ending).toBe('ground');
      expect(Math.abs(flight.end.x - CANNON.x - (across * (up + falling)) / 9.81)).toBeLessThan(0.01);
      expect(flight.speed).toBeCloseTo(Math.hypot(across, falling), 6);
    }),
  );
});

test('a wall one pixel thick stops the fastest ball', () => {
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 250 }), between(20, 45), (x, angle) => {
      const field = new Field();
      field.rectangle(x, 0, 1, HEIGHT, 'stone');
      expect(fly(field, { angle, speed: SPEED.max })).toMatchObject({
        ending: 'castle',
        end: { x: x + 0.5 },
      });
    }),
  );
});

test('so does a diagonal one, whose pixels touch only at their corners', () => {
  fc.assert(
    fc.property(fc.integer({ min: 40, max: 140 }), between(10, 85), (foot, angle) => {
      const field = new Field();
      for (let y = 0; y <= foot; y++) field.rectangle(foot - y, y, 1, 1, 'stone');
      expect(fly(field, { angle, speed: SPEED.max }).ending).toBe('castle');
    }),
  );
});

test('of two walls, the first stops the ball', () => {
  const field = new Field();
  field.rectangle(100, 0, 2, HEIGHT, 'stone');
  for (let angle = 5; angle < 40; angle++) expect(fly(field, { angle, speed: SPEED.max }).end.x).toBe(100.5);
});

test('a sweep holds every pixel of its segment, and no more than it needs', () => {
  const spot = fc.record({ x: fc.integer({ min: -900, max: 900 }), y: fc.integer({ min: -900, max: 900 }) });
  const offGrid = spot.map(({ x, y }) => ({ x: x / 100 + Math.PI, y: y / 100 + Math.E }));
  const pixelOf = ({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`;
  fc.assert(
    fc.property(offGrid, offGrid, (from, to) => {
      const swept = [from, ...sweep(from, to)].map(pixelOf);
      const sampled = Array.from({ length: 201 }, (_, n) =>
        pixelOf({ x: from.x + ((to.x - from.x) * n) / 200, y: from.y + ((to.y - from.y) * n) / 200 }),
      );
      expect(swept.filter((pixel) => sampled.includes(pixel))).toEqual([...new Set(sampled)]);
      const crossings = (axis) => Math.abs(Math.floor(to[axis]) - Math.floor(from[axis]));
      expect(swept).toHaveLength(1 + crossings('x') + crossings('y'));
    }),
  );
});

test('an aim is kept to what the cannon can do', () => {
  expect(possibleAim({ angle: 120, speed: 3 })).toEqual({ angle: 85, speed: 20 });
  expect(possibleAim({ angle: 0.1 + 0.2, speed: 99 })).toEqual({ angle: 0.3, speed: 60 });
});
