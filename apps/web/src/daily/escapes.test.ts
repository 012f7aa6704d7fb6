import { generate } from '@critical-mass/generator';
import { contentKey, parOf, toLevelFile } from '@critical-mass/level';
import { stamped } from '@critical-mass/storage/writer.ts';
import { expect, test, vi } from 'vitest';
import { makeBackup } from '../library/backup.ts';
import { generateRoom } from '../random/generate-room.ts';
import { runs } from '../scores/runs.ts';
import { currentWords } from '../words/workshop.ts';
import { daily as polish } from '../words/pl/generated.ts';
import { dailyEscapes } from './escapes.ts';
import { findOlderRooms } from './older-runs.ts';
import { shareLine } from './share-line.ts';
import { bestStreak, currentStreak, streaksOf } from './streak.ts';

vi.mock('../random/generate-room.ts', () => ({
  generateRoom: vi.fn(async ({ seed, difficulty, style }) => generate(seed, difficulty, { style })),
}));

const january = (date) => `2027-01-${String(date).padStart(2, '0')}`;
const noon = (date) => +new Date(2027, 0, date, 12);

const run = (fields) =>
  stamped({
    ...{ room: 'room', level: { title: 'Spoiler' }, name: '', playedAt: 0, time: 50, par: 48, score: 1 },
    ...{ moves: 'udlr', isHinted: false, daily: null, ...fields },
  });

const dailyRun = (date, playedOn = date, fields = {}) =>
  run({
    room: `room ${date}`,
    daily: { day: january(date), style: 'puzzle', playedOn: january(playedOn) },
    ...fields,
  });

const escapesOf = (...all) => dailyEscapes(all, new Map());

test.each([
  ['no play', [], 0, 0],
  ['today not played yet', [[8], [9]], 2, 2],
  ['today played twice', [[9], [10], [10]], 2, 2],
  ['yesterday missed', [[6], [7], [8]], 0, 3],
  ['a gap filled later', [[7], [8], [9, 10], [10]], 1, 2],
  ['a room played early', [[9], [10, 9]], 1, 1],
])('on the 10th, with %s', (_name, played, current, best) => {
  const streaks = streaksOf(escapesOf(...played.map((dates) => dailyRun(...dates))));
  expect([currentStreak(streaks, january(10)), bestStreak(streaks)]).toEqual([current, best]);
});

test('a room counts however it was reached, but not a deleted run or a damaged note', () => {
  const escapes = escapesOf(
    dailyRun(5, 6),
    run({ room: 'room 5', playedAt: noon(5), time: 48 }),
    { ...dailyRun(6), deletedAt: 1 },
    run({ daily: { day: 'soon', style: 'puzzle', playedOn: 'soon' } }),
  );
  expect(escapes.map(({ day, stars, isOnItsDay }) => [day, stars, isOnItsDay])).toEqual([
    [january(5), 3, true],
    [january(5), 2, false],
  ]);
});

test('runs from before the calendar are recognised, and each day is generated once', async () => {
  const older = (seed, date) => {
    const level = generate(seed, 'easy');
    const fields = { room: contentKey(level), level: toLevelFile(level), time: parOf(level) };
    return run({ ...fields, playedAt: noon(date), par: undefined, daily: undefined });
  };
  const all = [older(20270104, 4), older(20270105, 7), run({ daily: undefined, playedAt: noon(20) })];
  await findOlderRooms(all);
  const escapes = dailyEscapes(all, await findOlderRooms(all));
  expect(escapes.map(({ day, style, stars, isOnItsDay }) => [day, style, stars, isOnItsDay]).sort()).toEqual([
    [january(4), 'classic', 3, true],
    [january(5), 'classic', 3, false],
  ]);
  expect(generateRoom).toHaveBeenCalledTimes(4);
});

test('a backup keeps what the calendar rests on', async () => {
  await runs.write(dailyRun(5), null);
  const restored = JSON.parse(await makeBackup()).runs.map(runs.parse);
  expect([...streaksOf(escapesOf(...restored))]).toEqual([[january(5), 1]]);
});

test('the line to share has the result, the streak that the day had reached, and the address', () => {
  const escapes = escapesOf(dailyRun(4), dailyRun(5, 5, { isHinted: true }), dailyRun(6));
  const escape = escapes.find(({ day }) => day === january(5));
  expect(shareLine(escape, streaksOf(escapes), 'https://example.org/#/old', currentWords())).toBe(
    'Critical Mass · Daily room · 5 Jan 2027 · ★★☆ 50 s (par 48 s) · With hints · Streak: 2 days · ' +
      'https://example.org/#/daily?date=2027-01-05&style=puzzle',
  );
});

test('Polish counts days', () =>
  expect([0, 1, 2, 5, 21].map(polish.days)).toEqual(['0 dni', '1 dzień', '2 dni', '5 dni', '21 dni']));
