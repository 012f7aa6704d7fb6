import { contentKey, makeMoves, parOf, solutionOf, toLevelFile } from '@critical-mass/level';
import { stamped } from '@critical-mass/storage/writer.ts';
import { render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { restoreBackup } from '../library/backup.ts';
import { Player } from '@critical-mass/player/player.ts';
import Series from '../play/Series.tsx';
import { LARGE_ROOMS, largeRoom } from '../testing/rooms.ts';
import { earnedStars } from './earned-stars.ts';
import { recordEscapes, runOf } from './runs.ts';

const RELEASED_PARS = { checkpoints: 274, bulkhead: 389, 'long-fuse': 335, 'final-whistle': 339 };

/** As the first release stored it, from a copy of the room that had no solution. */
const releasedRun = (level, time) =>
  stamped({
    ...{ room: contentKey(level), level: toLevelFile({ ...level, solution: '' }), name: '', playedAt: 1 },
    ...{ time, score: 600 - time, moves: `${time}l`, isHinted: false },
  });

test.each(LARGE_ROOMS)(
  'runs of the first release keep their stars in $id, however low its par',
  ({ id, level }) => {
    const par = RELEASED_PARS[id];
    const times = [par, par + 1, Math.ceil(par * 1.25), Math.ceil(par * 1.25) + 1];
    expect(times.map((time) => earnedStars([releasedRun(level, time)], 100))).toEqual([3, 2, 2, 1]);
  },
);

test('a new run is held to the par of its day, and keeps those stars too', () => {
  const level = largeRoom('final-whistle');
  const player = new Player(level);
  const stop = recordEscapes(player);
  player.play(solutionOf(level));
  stop();
  const run = runOf(player);
  expect(run).toMatchObject({ moves: makeMoves(solutionOf(level)), par: parOf(level) });
  expect(earnedStars([run], 100)).toBe(3);
  expect(earnedStars([{ ...run, time: RELEASED_PARS['final-whistle'] }], parOf(level))).toBe(2);
});

test('the list of rooms shows the stars of a restored run, though a quicker one has earned fewer', async () => {
  const level = largeRoom('long-fuse');
  const runs = [releasedRun(level, 335), { ...releasedRun(level, 334), par: parOf(level) }];
  await restoreBackup(JSON.stringify({ format: 'critical-mass-backup', version: 1, runs }));
  render(<Series title="" sections={[{ title: '', rooms: [{ id: 'a', level }] }]} list="#/" roomId={null} />);
  const card = (await screen.findByText('334 s')).closest('li');
  expect(earnedStars(runs.slice(1), parOf(level))).toBe(2);
  expect(within(card).getByRole('img', { name: '3 of 3 stars' })).toBeTruthy();
});
