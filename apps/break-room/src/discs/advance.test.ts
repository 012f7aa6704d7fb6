import { Random } from '@critical-mass/random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance } from './advance.ts';
import { crosses, distance, nearestOn } from './shapes.ts';
import { block, disc, energy, momentum, walls } from './testing/scenes.ts';

const ELASTIC = { walls: [], restitution: { discs: 1, walls: 1 } };
const between = (min, max) => fc.double({ min, max, noNaN: true });

/** Unequal discs, all heading roughly for the middle. */
function swarm(seed) {
  const random = new Random(seed);
  const towards = (place) => 6 - place + random.uniform(-3, 3);
  return block(16, 4, 4).map(({ x, y }) =>
    disc(x, y, towards(x), towards(y), random.uniform(0.5, 1.9), random.uniform(0.2, 5)),
  );
}

describe('collisions', () => {
  test('keep momentum, and energy too when they are elastic', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(1, 0.5, 0), (seed, restitution) => {
        const discs = swarm(seed);
        const before = { ...momentum(discs), energy: energy(discs) };
        let hits = 0;
        advance(discs, 3, {
          walls: [],
          restitution: { discs: restitution, walls: 1 },
          onCollision: () => hits++,
        });
        expect(hits).toBeGreaterThan(3);
        expect(momentum(discs).x).toBeCloseTo(before.x, 8);
        expect(momentum(discs).y).toBeCloseTo(before.y, 8);
        if (restitution === 1) expect(energy(discs)).toBeCloseTo(before.energy, 7);
        else expect(energy(discs)).toBeLessThan(before.energy);
      }),
    );
  });

  test('keep energy in a closed box', () => {
    const discs = swarm(1);
    const before = energy(discs);
    advance(discs, 60, { ...ELASTIC, walls: walls([-2, -2], [14, -2], [14, 14], [-2, 14], [-2, -2]) });
    expect(energy(discs)).toBeCloseTo(before, 6);
    expect(discs.every(({ x, y }) => Math.min(x, y) > -2 && Math.max(x, y) < 14)).toBe(true);
  });

  test('match the textbook for unequal masses, and are reported once', () => {
    const [light, heavy] = [disc(0, 0, 4), disc(6, 0, 0, 0, 1, 3)];
    const heard = [];
    advance([light, heavy], 2, { ...ELASTIC, onCollision: (...hit) => heard.push(hit) });
    expect([light.x, light.vx, heavy.x, heavy.vx]).toEqual([2, -2, 8, 2].map((each) => expect.closeTo(each)));
    expect(heard).toEqual([[light, heavy, 4]]);
  });

  test('give a wall its own restitution, across it only', () => {
    const ball = disc(0, 5, 1, -4);
    advance([ball], 2, { walls: walls([-9, 0], [9, 0]), restitution: { discs: 1, walls: 0.5 } });
    expect([ball.x, ball.y, ball.vx, ball.vy]).toEqual([2, 3, 1, 2].map((each) => expect.closeTo(each)));
  });

  test('part discs that start at one point', () => {
    const discs = [disc(0, 0), disc(0, 0)];
    for (let step = 0; step < 3; step++) advance(discs, 0.01, ELASTIC);
    expect(distance(...discs)).toBeCloseTo(2);
  });

  test('refuse a velocity that would never finish a step', () => {
    expect(() => advance([disc(0, 0), disc(5, 0, Infinity)], 1, ELASTIC)).toThrow(
      'Disc 1 needs a finite velocity',
    );
  });
});

describe('nothing tunnels', () => {
  test('through a disc, which leaves along the line of centres at any speed', () => {
    fc.assert(
      fc.property(between(20, 5000), between(-1.95, 1.95), (speed, offset) => {
        const target = disc(10, offset);
        advance([disc(0, 0, speed), target], 1, ELASTIC);
        expect(target.vx).toBeGreaterThan(0);
        expect(Math.atan2(target.vy, target.vx)).toBeCloseTo(Math.asin(offset / 2), 6);
      }),
    );
  });

  test('through a wall, or out of a sharp corner', () => {
    const wedge = walls([0, 0], [60, -5], [60, 5], [0, 0]);
    fc.assert(
      fc.property(between(-3000, 3000), between(-300, 300), (vx, vy) => {
        const ball = disc(40, 0, vx, vy);
        advance([ball], 0.1, { ...ELASTIC, walls: wedge });
        expect(Math.abs(ball.y)).toBeLessThan(ball.x / 12);
        expect(ball.x).toBeLessThan(60);
      }),
    );
  });

  test.each([
    [5, true],
    [1.8, false],
  ])('when a crowd presses at a gap %d wide', (gap, isPassable) => {
    const room = walls([44, 20 + gap / 2], [44, 44], [-2, 44], [-2, -2], [44, -2], [44, 20 - gap / 2]);
    let crowd = block(400, 20);
    let faults = 0;
    for (let step = 0; step < 300; step++) {
      for (const one of crowd) {
        const pace = 14 / distance(one, { x: 46, y: 20 });
        Object.assign(one, { vx: (46 - one.x) * pace, vy: (20 - one.y) * pace });
      }
      const before = crowd.map(({ x, y }) => ({ x, y }));
      advance(crowd, 1 / 60, { walls: room, restitution: { discs: 0, walls: 0 } });
      faults += crowd.filter((one, i) =>
        room.some((wall) => crosses(wall, before[i], one) || distance(one, nearestOn(wall, one)) < 0.97),
      ).length;
      crowd = crowd.filter(({ x }) => x < 45);
    }
    expect(faults).toBe(0);
    expect(crowd.length < 400).toBe(isPassable);
  });
});

test('balls that keep 95% of their energy at each collision pile up in a drum', () => {
  const corners = Array.from({ length: 33 }, (_, i) => (i * Math.PI) / 16);
  const drum = walls(...corners.map((angle) => [7 + 14 * Math.cos(angle), 7 + 14 * Math.sin(angle)]));
  const balls = block(49, 7);
  function onCollision(one, other) {
    for (const ball of other ? [one, other] : [one]) {
      ball.vx *= Math.sqrt(0.95);
      ball.vy *= Math.sqrt(0.95);
    }
  }
  let before;
  for (let step = 0; step < 3600; step++) {
    if (step === 3576) before = structuredClone(balls);
    for (const ball of balls) ball.vy -= 60 / 240;
    advance(balls, 1 / 240, { ...ELASTIC, walls: drum, onCollision });
  }
  expect(Math.max(...balls.map((ball, i) => distance(ball, before[i])))).toBeLessThan(0.1);
  expect(Math.max(...balls.map(({ y }) => y))).toBeLessThan(5);
  expect(Math.min(...balls.flatMap((a, i) => balls.slice(0, i).map((b) => distance(a, b))))).toBeGreaterThan(
    1.9,
  );
});
