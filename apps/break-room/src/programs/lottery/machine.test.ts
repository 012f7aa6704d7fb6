import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance } from '../../discs/advance.ts';
import { overlappingPairs } from '../../discs/grid.ts';
import { disc, energy } from '../../discs/testing/scenes.ts';
import { BALL_RADIUS, DRUM_RADIUS, MOST_BALLS } from './drum.ts';
import { Machine, RULES } from './machine.ts';

const SIX_OF_49 = { balls: MOST_BALLS, draws: 6, isAutomatic: true };
const TEN_MINUTES = 36_000;

function draw(settings, seed, onStep = () => {}) {
  const machine = new Machine(settings, seed);
  while (!machine.isOver && machine.steps < TEN_MINUTES) {
    machine.step();
    onStep(machine);
  }
  return machine.drawn;
}

const between = (min, max) => fc.double({ min, max, noNaN: true });

/** The share of their energy that these balls have after their first collision. */
function keptAtFirstHit(balls) {
  const before = energy(balls);
  let kept;
  const onCollision = (ball, other) => {
    RULES.onCollision(ball, other);
    kept ??= energy(balls) / before;
  };
  advance(balls, 1, { ...RULES, onCollision });
  return kept;
}

test('two balls keep 95% of their kinetic energy, however they meet', () => {
  fc.assert(
    fc.property(between(-1.3, 1.3), between(5, 40), between(-40, 0), (offset, speed, oncoming) => {
      const balls = [disc(-2, 0, speed, 0, BALL_RADIUS), disc(2, offset, oncoming, 0, BALL_RADIUS)];
      expect(keptAtFirstHit(balls)).toBeCloseTo(0.95, 10);
    }),
  );
});

test('and so does a ball that hits the drum', () => {
  fc.assert(
    fc.property(between(-6, 6), between(0, 6.28), between(20, 50), (x, angle, speed) => {
      const ball = disc(x, 0, speed * Math.cos(angle), speed * Math.sin(angle), BALL_RADIUS);
      expect(keptAtFirstHit([ball])).toBeCloseTo(0.95, 10);
    }),
  );
});

test('the three presses release the balls, blow them about, and draw them', () => {
  const machine = new Machine({ ...SIX_OF_49, isAutomatic: false }, 1);
  const wait = (steps) => Array.from({ length: steps }, () => machine.step());
  const highest = () => Math.min(...machine.inDrum.map(({ y }) => y));
  const racked = structuredClone(machine.inDrum);
  expect(overlappingPairs(racked)).toEqual([]);
  wait(600);
  expect(machine.inDrum).toEqual(racked);

  machine.press();
  wait(600);
  expect(highest()).toBeGreaterThan(0);

  machine.press();
  wait(300);
  expect(highest()).toBeLessThan(-4);
  expect(machine.drawn).toEqual([]);

  machine.press();
  wait(600);
  expect(machine.drawn.length).toBeGreaterThan(0);
});

test('a draw of every ball takes each once, one at a time, and none gets out another way', () => {
  let [inBox, farthest] = [null, 0];
  const drawn = draw({ ...SIX_OF_49, draws: MOST_BALLS }, 3, (machine) => {
    if (inBox && machine.inBox) expect(machine.inBox).toBe(inBox);
    inBox = machine.inBox;
    farthest = Math.max(farthest, ...machine.inDrum.map(({ x, y }) => Math.hypot(x, y)));
  });
  expect(drawn.toSorted((a, b) => a - b)).toEqual(
    Array.from({ length: MOST_BALLS }, (_, index) => index + 1),
  );
  expect(farthest).toBeLessThan(DRUM_RADIUS - 0.95 * BALL_RADIUS);
});

test('the last ball of a nearly empty drum is drawn too', () => {
  for (let seed = 0; seed < 40; seed++) {
    const balls = 1 + (seed % 4);
    expect(draw({ ...SIX_OF_49, balls }, seed)).toHaveLength(balls);
  }
});

test('over 70 seeded draws, no ball is drawn twice and every ball turns up', { timeout: 120_000 }, () => {
  const draws = Array.from({ length: 70 }, (_, seed) => draw(SIX_OF_49, seed));
  for (const drawn of draws) expect(new Set(drawn).size).toBe(6);
  expect(new Set(draws.flat()).size).toBe(MOST_BALLS);
  expect(draw(SIX_OF_49, 5)).toEqual(draws[5]);
});
