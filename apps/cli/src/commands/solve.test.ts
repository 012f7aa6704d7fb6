import { search } from '@critical-mass/solver';
import { expect, test, vi } from 'vitest';
import { command, fileWith, jsonLines, LEVEL, NO_HOMER, recorder, ROWS } from '../testing/command.ts';

vi.mock('@critical-mass/solver', { spy: true });

const HOPELESS = { title: 'Alone', rows: ROWS.map((row) => row.replace('J', '.')) };
const PACK = { levels: [LEVEL, HOPELESS] };

/** Stands in for a search that runs out of time, so that no test depends on the clock. */
function givesUpOnce() {
  vi.mocked(search).mockImplementationOnce(function* () {
    yield { best: null, positions: 12_345, seconds: 0.25 };
    return { verdict: 'unknown' };
  });
}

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
  givesUpOnce();
  const result = await command(['solve', fileWith(LEVEL), '--json', '--seconds', '0.25']);
  expect(result).toMatchObject({ status: 0, out: '{"verdict":"unknown"}\n', err: '' });
  expect(search).toHaveBeenLastCalledWith(expect.anything(), { seconds: 0.25, without: [] });
});

test('shows progress at a terminal, within its width, and erases it', async () => {
  givesUpOnce();
  const stderr = Object.assign(recorder(), { isTTY: true, columns: 35 });
  const { out, err } = await command(['solve', fileWith(LEVEL)], { stderr });
  expect(err.split('\r\x1b[K')).toEqual(['', 'Searching', 'Searching: 0.3 s, 12,345 positions', '']);
  expect(out).toContain('No escape found');
});

test('an invalid level is an error', async () => {
  expect(await command(['solve', fileWith(NO_HOMER), '--json'])).toMatchObject({ status: 1, out: '' });
});
