import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlappingPairs } from '../../discs/grid.ts';
import { COASTING_STEPS, Crowd, TIME_LIMIT } from './crowd.ts';
import { LIMITS } from './limits.ts';
import { HALL } from './room.ts';
import { study } from './study.ts';

const room = { ...HALL, door: 1.2 };

/** Runs until the end, and lists everybody who was in a wall or left by any way but the door. */
function trespasses(crowd, mostSteps = Infinity) {
  const { width, height, door } = crowd.settings.room;
  const found = [];
  while (!crowd.isOver && crowd.steps < mostSteps) {
    const before = crowd.inside;
    crowd.step();
    for (const { x, y, radius } of before) {
      const clear = 0.97 * radius;
      const isInDoorway = Math.abs(y - height / 2) < door / 2;
      if (!(x > clear && y > clear && y < height - clear && (isInDoorway || x < width - clear)))
        found.push({ step: crowd.steps, x, y });
    }
  }
  return found;
}

test('nobody passes a wall, and everybody gets out by the door', () => {
  const within = ({ min, max }) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 40 }),
      within(LIMITS.size),
      within(LIMITS.door),
      fc.nat(),
      (count, size, door, seed) => {
        const crowd = new Crowd({ room: { ...HALL, door }, count, size }, seed);
        expect(trespasses(crowd)).toEqual([]);
        expect(crowd.inside).toEqual([]);
      },
    ),
    { numRuns: 25 },
  );
});

test('nor does anybody pass a wall in the worst crush', () => {
  const crowd = new Crowd(
    { room: { ...HALL, door: LIMITS.door.min }, count: LIMITS.count.max, size: LIMITS.size.max },
    1,
  );
  expect(trespasses(crowd, 500)).toEqual([]);
  expect(crowd.inside.length).toBeLessThan(LIMITS.count.max);
});

test('any crowd within the limits starts without touching', () => {
  for (let count = 1; count <= LIMITS.count.max; count++) {
    const { inside } = new Crowd({ room, count, size: LIMITS.size.max }, count);
    expect([inside.length, overlappingPairs(inside).length]).toEqual([count, 0]);
  }
});

test('after a collision a person coasts, and then turns to the exit', () => {
  const crowd = new Crowd({ room, count: 2, size: 0.5 }, 1);
  const [runner, other] = crowd.inside;
  Object.assign(runner, { x: 5, y: 7 });
  Object.assign(other, { x: 5.6, y: 7, vx: -9, coasting: 2 });
  crowd.step();
  crowd.inside = [runner];
  const knockedBack = runner.vx;
  expect(knockedBack).toBeLessThan(0);
  for (let step = 1; step < COASTING_STEPS; step++) crowd.step();
  expect(runner.vx).toBe(knockedBack);
  crowd.step();
  expect(runner.vx).toBeGreaterThan(0.9 * runner.pace);
});

test('a door narrower than a body ends in a jam, not in a run without end', () => {
  const jammed = { ...HALL, door: 0.3 };
  const crowd = new Crowd({ room: jammed, count: 1, size: 0.5 }, 1);
  while (!crowd.isOver) crowd.step();
  expect([crowd.seconds, crowd.inside.length]).toEqual([TIME_LIMIT, 1]);
  expect(
    study({ room: jammed, seed: 1, sizes: [0.5], counts: [1], repeats: 1 }, () => {})[0].seconds,
  ).toBeNaN();
});

test('the study is repeatable from its seed, and more or wider people take longer', () => {
  const plan = { room, seed: 7, sizes: [0.3, 0.7], counts: [10, 60], repeats: 2 };
  const shares = [];
  const findings = study(plan, (share) => shares.push(share));
  expect(study(plan, () => {})).toEqual(findings);
  expect(study({ ...plan, seed: 8 }, () => {})).not.toEqual(findings);

  const [, manySlim, fewWide, manyWide] = findings.map(({ seconds }) => seconds);
  expect(manyWide).toBeGreaterThan(fewWide);
  expect(manyWide).toBeGreaterThan(manySlim);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});
