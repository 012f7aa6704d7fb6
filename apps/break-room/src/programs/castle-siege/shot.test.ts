import { expect, test } from 'vitest';
import { Field, HEIGHT } from './field.ts';
import { CANNON } from './flight.ts';
import { shoot } from './shot.ts';

function block(width) {
  const field = new Field();
  field.rectangle(40, 0, width, HEIGHT, 'stone');
  return field;
}

test.each([25, 40, 60])(
  'a ball fired at %i m/s leaves a round crater, linear in its speed at impact',
  (speed) => {
    const field = block(60);
    const { flight, after } = shoot({ field, kegs: [] }, { angle: 45, speed });
    const radius = 1 + Math.sqrt(speed ** 2 - 2 * 9.81 * (flight.end.y - CANNON.y)) / 8;
    const inside = ({ x, y }) => Math.hypot(x + 0.5 - flight.end.x, y + 0.5 - flight.end.y) <= radius;
    const gone = field.pixels().filter(({ x, y }) => after.field.at(x, y) === 'air');
    expect(gone.length).toBeGreaterThan(radius ** 2);
    expect(gone).toEqual(field.pixels().filter(inside));
  },
);

test('what is cut off falls, and a keg in it goes off', () => {
  const field = block(5);
  field.rectangle(40, 100, 5, 7, 'keg');
  const { after, blasts } = shoot({ field, kegs: [{ x: 42, y: 103 }] }, { angle: 30, speed: 60 });
  expect(Math.max(...after.field.pixels().map(({ y }) => y))).toBeLessThan(20);
  expect(after.kegs).toEqual([]);
  expect(blasts).toHaveLength(2);
});

test('a miss changes nothing', () => {
  const castle = { field: block(5), kegs: [] };
  expect(shoot(castle, { angle: 85, speed: 20 })).toMatchObject({ blasts: [], after: castle });
});
