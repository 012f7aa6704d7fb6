import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forecast, openSession, pace, play, replay, sameCell, start, walkTo, attemptOf } from './index.ts';
import { anyCommands, anySetup, commands, room } from './testing/rooms.ts';

const after = (drawing, letters = '', ...changes) =>
  replay(start(room(drawing, ...changes)).game, commands(letters));
const names = (cells) =>
  cells
    .map(({ x, y }) => `${x},${y}`)
    .sort()
    .join(' ');

test('a forecast follows a chain, and the group that it lights', () => {
  const dangers = forecast(after('#######|#.....#|D@O$..#|#.....#|#######', 'x'));
  expect(dangers.map(({ at, sources }) => [at, names(sources)])).toEqual([[20, '2,3 3,3']]);
  expect(names(dangers[0].deadly)).toBe('1,3 2,2 2,3 2,4 3,2 3,3 3,4 4,3');

  const later = forecast(after('#######|#SS...#|D@O...#|#.....#|#######', 'x'));
  expect(later.map(({ at, sources }) => [at, names(sources)])).toEqual([
    [20, '2,3 3,3'],
    [25, '2,2 3,2'],
  ]);
});

test('a blast too weak to kill Homer is not deadly', () => {
  expect(forecast(after('#####|#...#|D@..#|#...#|#####', 'x', { homerDurability: 2 }))).toMatchObject([
    { deadly: [] },
  ]);
});

test.each([
  ['round pieces', '#######|#.....#|D@$B..#|#.O...#|#######', [5, 3], 5],
  ['to a donut', '#######|#.....#|D@..O.#|#.....#|#######', [5, 3], 3],
  ['through beer', '#######|#.=...#|D@B...#|#.=...#|#######', [5, 3], null],
  ['onto a crate', '#######|#.....#|D@.$..#|#.....#|#######', [4, 3], null],
  [
    'after a blast that lies across the way',
    '############|#=====JJ===#|D@.........#|#==========#|############',
    [11, 3],
    11,
  ],
])('a walk %s', (_name, drawing, [x, y], length) => {
  expect(walkTo(after(drawing), { x, y })?.length ?? null).toBe(length);
});

test.each([
  ['#######|#.....#|DJ.J@.#|#.....#|#######', '', {}, 'nothing-lit'],
  ['#######|#.....#|DJ.J@.#|#.....#|#######', 'l', { timeLimit: 9 }, 'too-late'],
  ['#######|#JJ=..#|D@.=..#|#===..#|#######', '', {}, 'nowhere-safe'],
])('pacing in %s after %j is refused', (drawing, letters, rules, reason) => {
  expect(pace(after(drawing, letters, rules))).toEqual({ ok: false, reason });
});

test.each([1, 2, 3])('pacing outlasts a donut, with steps of %i s', (stepTime) => {
  const game = after('#######|#.....#|D@....#|#.....#|#######', 'x', { stepTime });
  expect(replay(game, pace(game).commands)).toMatchObject({
    status: 'playing',
    nextBlast: Infinity,
    donuts: 4,
    time: Math.ceil(20 / stepTime) * stepTime,
  });
});

test('walks and paces are safe, and push and drink nothing', () => {
  const found = { walks: 0, paces: 0 };
  fc.assert(
    fc.property(anySetup(), anyCommands, fc.nat(5), fc.nat(5), (setup, opening, x, y) => {
      const { session } = play(openSession(setup), opening.slice(0, 4));
      const { game } = session.now;
      fc.pre(game.status === 'playing');
      const target = { x: x + 2, y: y + 2 };
      const [walk, paced] = [walkTo(game, target), pace(game).commands];
      for (const moves of [walk, paced].filter(Boolean)) {
        const played = play(session, moves);
        const frames = attemptOf(played.session).slice(session.now.depth + 1);
        expect([played.refusal, played.session.now.game.status]).toEqual([null, 'playing']);
        expect(
          frames.flatMap((frame) => frame.events).filter(({ type }) => /pushed|consumed/.test(type)),
        ).toEqual([]);
      }
      if (walk) expect(sameCell(replay(game, walk).homer, target)).toBe(true);
      if (paced) expect(replay(game, paced).time).toBeGreaterThanOrEqual(forecast(game)[0].at);
      found.walks += Number(Boolean(walk));
      found.paces += Number(Boolean(paced));
    }),
    { numRuns: 1000 },
  );
  expect(Math.min(found.walks, found.paces)).toBeGreaterThan(50);
});

test('a walk does not end where Homer can no longer get clear', () => {
  const game = after('#########|#==.....#|DJ..J.@.#|#==.....#|#########', 'lllrr');
  expect(replay(game, walkTo(game, { x: 4, y: 3 })).time).toBeGreaterThan(game.nextBlast);
  expect(walkTo(game, { x: 7, y: 3 })).toEqual(['right']);
});
