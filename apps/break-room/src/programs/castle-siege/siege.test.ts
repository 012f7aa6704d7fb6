import { Random } from '@critical-mass/random';
import { expect, test } from 'vitest';
import { buildCastle, isWhole } from './castle.ts';
import { fly } from './flight.ts';
import { planSiege } from './gunner.ts';
import { shoot } from './shot.ts';
import { afterShot, outcomeOf, scoreOf, SPARE_BALLS, startSiege } from './siege.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const anyAim = (random) => ({ angle: random.between(0, 85), speed: random.between(20, 60) });

function play(seed, choose) {
  let siege = startSiege(seed);
  const random = new Random(seed, 9);
  while (!outcomeOf(siege)) siege = afterShot(siege, shoot(siege.castle, choose(siege, random)));
  return siege;
}

test('each seed has its own castle, which stands by itself and holds three kegs', () => {
  const shapes = seeds(30).map((seed) => {
    const { field, kegs } = buildCastle(seed);
    const shape = JSON.stringify(field.pixels());
    field.crumble();
    expect(JSON.stringify(field.pixels()) === shape).toBe(true);
    expect(kegs.map((keg) => isWhole(field, keg))).toEqual([true, true, true]);
    return shape;
  });
  expect(new Set(shapes).size).toBe(30);
  expect(JSON.stringify(buildCastle(7).field.pixels())).toBe(shapes[7]);
});

test('every seed can be won with the balls given', () => {
  for (const seed of seeds(40)) {
    const plan = planSiege(buildCastle(seed));
    const siege = play(seed, ({ shots }) => plan[shots.length]);
    expect([outcomeOf(siege), siege.balls]).toEqual(['won', SPARE_BALLS]);
    expect(scoreOf(siege)).toBe(600 + 5 * siege.razed);
  }
});

test.each([
  ['at random', (_, random) => anyAim(random)],
  ['flat out, never changing the aim', ({ seed }) => ({ angle: 10 + seed, speed: 60 })],
  [
    'anywhere at the castle',
    ({ castle }, random) => {
      for (;;) {
        const aim = anyAim(random);
        if (fly(castle.field, aim).ending === 'castle') return aim;
      }
    },
  ],
])('firing %s hardly ever wins', (_, choose) => {
  expect(seeds(25).filter((seed) => outcomeOf(play(seed, choose)) === 'won').length).toBeLessThanOrEqual(1);
});

test('a win with the last ball is a win', () => {
  expect(outcomeOf({ castle: { kegs: [] }, balls: 0 })).toBe('won');
});
