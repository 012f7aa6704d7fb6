import { expect, test, vi } from 'vitest';
import { command, fileWith, jsonLines, LEVEL, NO_HOMER, recorder, ROWS } from '../testing/command.ts';

const HOPELESS = { title: 'Alone', rows: ROWS.map((row) => row.replace('J', '.')) };
const PACK = { levels: [LEVEL, HOPELESS] };

/** Stands in for a search that runs out of time, so that no test depends on the clock. */
const teamThatGivesUp = () => ({
  search: vi.fn(async (_question, onProgress) => {
    onProgress({ best: null, positions: 12_345, seconds: 0.25 });
    return { verdict: 'unknown' };
  }),
});

test('solves a pack in order, with moves that escape in the time stated', async () => {
  const result = await command(['solve', fileWith(PACK), '--json']);
  expect(result).toMatchObject({ status: 0, err: '' });
  const [solved, hopeless] = jsonLines(result);
  expect(solved).toEqual({
    verdict: 'solved',
    moves: expect.any(String),
    time: expect.any(Number),
    optimal: true,
  });
  expect(hopeless).toEqual({ verdict: 'unsolvable', reason: expect.stringContaining('door') });
  const [end] = jsonLines(await command(['run', fileWith(LEVEL), '--json', '--moves', solved.moves]));
  expect(end).toMatchObject({ status: 'escaped', time: solved.time });
});

test('words each verdict after its level', async () => {
  const { lines } = await command(['solve', fileWith(PACK)]);
  expect(lines).toEqual([
    expect.stringMatching(/Two of a kind.*: Escapable in \d+ s \(best possible\): [\dudlrx]+$/),
    expect.stringMatching(/Alone.*: Impossible: /),
  ]);
});

test('passes on the budget but not the stored solution, and an unknown verdict is no failure', async () => {
  const team = teamThatGivesUp();
  const result = await command(['solve', fileWith(LEVEL), '--json', '--seconds', '2500'], { team });
  expect(result).toMatchObject({ status: 0, out: '{"verdict":"unknown"}\n', err: '' });
  expect(team.search.mock.lastCall[0].budget).toEqual({ seconds: expect.closeTo(2500, -3), without: [] });
});

test('a slow start comes out of the budget of the first level only', async () => {
  const team = teamThatGivesUp();
  await command(['solve', fileWith(PACK), '--seconds', '5000'], { team, uptime: 2000 });
  const budgets = team.search.mock.calls.map(([{ budget }]) => budget.seconds);
  expect(budgets).toEqual([expect.closeTo(3000, -3), expect.closeTo(5000, -3)]);
});

test('--use-solution passes on the pushes of a solution that no longer escapes', async () => {
  const team = teamThatGivesUp();
  const moved = { ...LEVEL, rows: ROWS.with(2, 'DJ.J.@#') };
  await command(['solve', fileWith(moved), '--use-solution'], { team });
  expect(team.search.mock.lastCall[0].budget.guide.deeds).toEqual([
    { from: { x: 5, y: 3 }, command: 'left', kind: 'jupiter', step: 1 },
  ]);
});

test('shows progress at a terminal, within its width, and erases it', async () => {
  const team = teamThatGivesUp();
  const stderr = Object.assign(recorder(), { isTTY: true, columns: 35 });
  const { out, err } = await command(['solve', fileWith(LEVEL)], { stderr, team });
  expect(err.split('\r\x1b[K')).toEqual(['', 'Searching', 'Searching: 0.3 s, 12,345 positions', '']);
  expect(out).toContain('No escape found');
});

test('an invalid level is an error', async () => {
  expect(await command(['solve', fileWith(NO_HOMER), '--json'])).toMatchObject({ status: 1, out: '' });
});
