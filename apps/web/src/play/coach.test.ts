import { DIRECTIONS, itemAt, neighbour } from '@critical-mass/core';
import { makeMoves, parseMoves, readLevel } from '@critical-mass/level';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { countingSolver } from '../testing/counting-solver.ts';
import { LARGE_ROOMS, largeRoom } from '../testing/rooms.ts';
import { Coach } from '@critical-mass/player/coach/coach.ts';
import { Player } from '@critical-mass/player/player.ts';
import '@critical-mass/player/coach/scout.ts';

const PAIR = ['#########', '#......M#', 'DJ..J.@.#', '#.......#', '#########'];
const pair = (fields = {}) => readLevel({ rows: PAIR, rules: { donuts: 0 }, ...fields }).level;
/** The last three moves push Jupiter into the corner. */
const STRANDING = 'ullldrrrul';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

function open(level, { solver = countingSolver(2000), warnsOfLoss = true } = {}) {
  const player = new Player(level);
  const coach = new Coach(player, () => Promise.resolve(solver));
  coach.watch(warnsOfLoss);
  const advice = () => coach.store.getState().advice;
  return {
    ...{ player, coach, advice },
    game: () => player.session.now.game,
    play: (moves) => parseMoves(moves).commands.forEach((command) => player.play([command])),
    hint: () => coach.hint().then(advice),
    async pause() {
      await vi.runAllTimersAsync();
      await vi.dynamicImportSettled();
      return advice();
    },
  };
}

const answering = (answer) => ({ search: vi.fn(answer), cancel() {}, stop() {} });

test('the author’s hints come in order before the solver’s, and count as help', async () => {
  const { player, hint } = open(pair({ hints: ['Look left.', 'Push.'] }));
  expect(await hint()).toEqual({ type: 'author', text: 'Look left.', number: 1, count: 2 });
  expect(player.store.getState()).toMatchObject({ isHinted: true, hints: 1 });
  expect(await hint()).toMatchObject({ text: 'Push.' });
  expect(await hint()).toMatchObject({ type: 'nudge' });
});

test('a hint nudges, then gives moves that stay on show until they are done or left', async () => {
  const { player, play, hint, advice } = open(pair());
  play('r');
  expect(await hint()).toMatchObject({ type: 'nudge', hint: { nudge: { cell: { x: 5, y: 3 } } } });
  expect(player.store.getState().isHinted).toBe(true);
  expect(makeMoves((await hint()).hint.commands)).toBe('4l');
  player.goTo({ x: 6, y: 3 });
  expect(makeMoves(advice().hint.commands)).toBe('ll');
  play('u');
  expect(advice()).toBeNull();
});

test('a plan that has been shown is kept to without asking again', async () => {
  const solver = countingSolver(2000);
  const search = vi.spyOn(solver, 'search');
  const { player, hint, game } = open(pair(), { solver });
  await hint();
  search.mockClear();
  for (let hints = 0; hints < 3; hints++) player.play((await hint()).hint.commands);
  expect([game().status, game().time, search.mock.calls.length]).toEqual(['escaped', 22, 0]);
});

test('a loss is noticed in a pause, holds while play goes on, and rewinds to before the fatal move', async () => {
  const { coach, play, pause, advice, game } = open(pair());
  play(STRANDING);
  expect(await pause()).toMatchObject({ type: 'lost', back: 3 });
  play('l');
  expect(advice().back).toBe(4);
  coach.rewind();
  expect([game().time, advice()]).toEqual([15, null]);
});

test('with the warning off, a loss is told only when a hint is asked for', async () => {
  const { play, pause, hint } = open(pair(), { warnsOfLoss: false });
  play(STRANDING);
  expect(await pause()).toBeNull();
  expect((await hint()).type).toBe('lost');
});

test('with no answer, a hint offers the last position known to be winnable, and then searches longer', async () => {
  const solver = answering(() => Promise.resolve({ verdict: 'unknown' }));
  const { coach, play, pause, hint, game } = open(pair({ solution: '3l3rlr7l' }), { solver });
  play('luur');
  expect(await pause()).toBeNull();
  expect(await hint()).toEqual({ type: 'stumped', back: 2, canSearchLonger: true });
  solver.search.mockClear();
  expect((await hint()).canSearchLonger).toBe(false);
  expect(solver.search.mock.calls[0][0].budget.seconds).toBeGreaterThan(10);
  coach.rewind();
  expect(game().time).toBe(1);
  expect((await hint()).type).toBe('nudge');
});

test.each([
  ['is still burning', 'x'],
  ['is gone, so that another must turn two pieces', 'xu' + 'ud'.repeat(9) + 'u'],
])('a room with no donut to spare has a hint when a wasted one %s', async (_name, moves) => {
  const { play, hint } = open(largeRoom('final-whistle'));
  play(moves);
  expect((await hint()).type).toBe('nudge');
});

test('an answer that comes after the next move is dropped', async () => {
  let answer;
  const solver = answering(() => new Promise((resolve) => (answer = resolve)));
  const { play, hint } = open(pair(), { solver });
  const asked = hint();
  await vi.dynamicImportSettled();
  play('l');
  answer({ verdict: 'unsolvable', reason: { code: 'walled-in' } });
  expect(await asked).toBeNull();
});

test('a crash is told to one who waits for a hint, and to nobody else', async () => {
  const { play, pause, hint } = open(pair(), { solver: answering(() => Promise.reject(new Error('dead'))) });
  play('u');
  expect(await pause()).toBeNull();
  expect(await hint()).toEqual({ type: 'crashed' });
});

test.each([
  [600, true],
  [11, undefined],
])('with %i s on the clock, whether Pace is offered is %s', async (timeLimit, canPace) => {
  const rows = ['#############', '#...........#', 'DJJ........@#', '#...........#', '#############'];
  const { hint } = open(readLevel({ rows, rules: { timeLimit } }).level);
  await hint();
  const advice = await hint();
  expect([advice.hint.nudge.type, advice.canPace]).toEqual(['wait', canPace]);
});

describe('in the large rooms', () => {
  /** Too little work to solve any of them afresh, so the hints must come from the guide. */
  const openLarge = (level) => open(level, { solver: countingSolver(40) });

  test('hints go on under the burning fuse of "The long fuse", and after Pace', async () => {
    // These moves are not the par's, so the search needs its real budget. Shortening what it finds does not.
    const [patient, hurried] = [countingSolver(2000), countingSolver(4)];
    const solver = answering((question) => (question.wantsAny ? patient : hurried).search(question));
    const { player, play, hint, game } = open(largeRoom('long-fuse'), { solver });
    play('rdx5u5lx7rd');
    expect((await hint()).type).toBe('nudge');
    while (game().nextBlast < Infinity) {
      player.pace();
      expect((await hint()).type).toBe('nudge');
    }
  });

  test('wasting every donut in "Final whistle" is called lost', async () => {
    const { player, play, pause } = openLarge(largeRoom('final-whistle'));
    for (let donuts = 0; donuts < 5; donuts++) {
      play('x');
      player.pace();
    }
    expect(await pause()).toMatchObject({ type: 'lost', reason: { code: 'too-few-pieces' } });
  });

  const HINTS_PER_WRONG_STEP = 5;
  const MOST_HINTS = 80;

  test.each(LARGE_ROOMS)('hints alone lead out of $id, with Pace and wrong steps', async ({ level }) => {
    const { player, coach, hint, game } = openLarge(level);
    let mayHaveLost = false;
    const taken = { paces: 0, wrongSteps: 0 };
    for (let hints = 0; game().status === 'playing' && hints < MOST_HINTS; hints++) {
      if ('back' in (await hint())) {
        expect(mayHaveLost).toBe(true);
        coach.rewind();
        await hint();
      }
      const { hint: next, canPace } = await hint();
      const aside = DIRECTIONS.find(
        (side) => side !== next.commands[0] && !itemAt(game(), neighbour(game().homer, side)),
      );
      mayHaveLost = false;
      if (canPace) {
        taken.paces++;
        player.pace();
      } else if (
        aside &&
        game().nextBlast > game().time + 1 &&
        hints >= taken.wrongSteps * HINTS_PER_WRONG_STEP
      ) {
        taken.wrongSteps++;
        // Only under a fuse can a step aside cost the room.
        mayHaveLost = game().nextBlast < Infinity;
        player.play([aside]);
      } else player.play(next.commands);
    }
    expect(game().status).toBe('escaped');
    expect(Math.min(taken.paces, taken.wrongSteps)).toBeGreaterThan(1);
  });
});
