import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { room } from '../../../core/src/testing/rooms.ts';
import { Team, teamSize } from './team.ts';

const setup = room('#######|#.....#|DJ.J@.#|#.....#|#######');
const QUESTION = { setup, played: [], budget: { seconds: 5 } };
const NOTHING = { best: null, positions: 0, seconds: 0 };
const BREAK = { step: 4, cell: { x: 2, y: 3 } };
const escape = (time, optimal = false) => ({ verdict: 'solved', commands: [`in ${time}`], time, optimal });

/** A member that says only what the test tells it to. */
function puppet() {
  const member = {
    offer: vi.fn(),
    cancel: vi.fn(),
    search: (assignment, report) =>
      new Promise((resolve, fail) => {
        const say = (news) => report({ ...NOTHING, ...news });
        const end = (verdict, news) => resolve({ verdict, progress: { ...NOTHING, ...news } });
        Object.assign(member, { assignment, say, end, fail });
      }),
  };
  return member;
}

function ask(question, members = [puppet(), puppet()]) {
  const [team, reports, answered] = [new Team(members), [], vi.fn()];
  const answer = team.search({ ...QUESTION, ...question }, (progress) => reports.push(progress));
  answer.then(answered, answered);
  return { team, members, reports, answer, answered };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('two members take a role each and share the memory, and one takes the question as it is', () => {
  const budget = { seconds: 5, megabytes: 100, guide: 'a guide', without: [{ verb: 'lit' }] };
  const [first, second] = ask({ budget }).members.map(({ assignment }) => assignment.budget);
  expect(first).toEqual({ ...budget, role: 'escapes', megabytes: 100 - second.megabytes });
  expect(second).toEqual({ ...budget, role: 'proofs', megabytes: expect.any(Number) });
  expect(ask({ budget }, [puppet()]).members[0].assignment.budget).toEqual(budget);
  expect([1, 2, 16].map(teamSize)).toEqual([1, 2, 2]);
});

test('only a better escape is passed on, to the other member and to the caller', () => {
  const { members, reports } = ask();
  members[0].say({ best: escape(30) });
  members[1].say({ best: escape(30) });
  members[1].say({ best: escape(20) });
  members[0].say({ best: escape(25) });
  expect(members.map(({ offer }) => offer.mock.calls)).toEqual([[[['in 20']]], [[['in 30']]]]);
  expect(reports.map(({ best }) => best.time)).toEqual([30, 20]);
});

test('counts are added up, and held back for a while; a break in the guide is told at once, and kept', () => {
  const { members, reports } = ask();
  members[0].say({ positions: 1 });
  members[1].say({ positions: 20, guideBreaks: BREAK });
  members[0].say({ positions: 2 });
  vi.advanceTimersByTime(1000);
  members[0].say({ positions: 3 });
  expect(reports).toEqual([
    { best: null, positions: 21, seconds: 0, guideBreaks: BREAK },
    { best: null, positions: 23, seconds: 1, guideBreaks: BREAK },
  ]);
});

test.each([
  [0, { verdict: 'unsolvable', reason: { code: 'no-breaker' } }],
  [1, escape(16, true)],
])('a proof from member %i ends both, and brings its last progress', async (index, proof) => {
  const { members, reports, answer } = ask();
  members[index].end(proof, { guideBreaks: BREAK });
  expect(await answer).toEqual(proof);
  expect(reports.at(-1).guideBreaks).toEqual(BREAK);
  expect(members[1 - index].cancel).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

test('with no proof it waits for both, and takes the better escape', async () => {
  const { members, answer } = ask();
  members[0].end(escape(30));
  await vi.advanceTimersByTimeAsync(1);
  members[1].end(escape(20));
  expect(await answer).toEqual(escape(20));
});

test('when any escape will do, the first ends both', async () => {
  const { members, answer } = ask({ wantsAny: true });
  members[0].say({ positions: 5 });
  members[1].say({ best: escape(30) });
  expect(await answer).toEqual(escape(30));
  expect(members[0].cancel).toHaveBeenCalled();
});

describe('the budget', () => {
  test.each([
    [escape(30), escape(30)],
    [null, { verdict: 'unknown' }],
  ])('counts from the question, though the members start late and never end', async (best, verdict) => {
    const { members, answered } = ask();
    vi.advanceTimersByTime(1000);
    members[0].say({ best });
    await vi.advanceTimersByTimeAsync(3999);
    expect(answered).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(answered).toHaveBeenCalledWith(verdict);
    expect(members[1].cancel).toHaveBeenCalled();
  });

  test.each([
    ['was used up by starting', 5],
    ['is longer than a timer can be', 1e9],
  ])('leaves time for an answer if it %s', async (_name, seconds) => {
    const { members, answer } = ask({ budget: { seconds } });
    vi.advanceTimersByTime(6000);
    members[1].say();
    await vi.advanceTimersByTimeAsync(10);
    members[1].end(escape(16, true));
    expect(await answer).toEqual(escape(16, true));
  });
});

test('a new question cancels the old, whose late news is not heard', async () => {
  const { team, members, reports, answer } = ask({ wantsAny: true });
  const late = members.map((member) => ({ ...member }));
  const next = team.search(QUESTION);
  expect(await answer).toBeNull();
  late[0].say({ best: escape(9) });
  late[0].end(escape(9, true));
  late[1].fail(new Error('late'));
  await vi.advanceTimersByTimeAsync(1);
  expect([reports, members[1].offer.mock.calls, members[1].cancel.mock.calls.length]).toEqual([[], [], 1]);
  members[1].end(escape(16, true));
  expect(await next).toEqual(escape(16, true));
});

test('a member that fails stops the other', async () => {
  const { members, answer } = ask();
  members[0].fail(new Error('out of memory'));
  await expect(answer).rejects.toThrow('out of memory');
  expect(members[1].cancel).toHaveBeenCalled();
});
