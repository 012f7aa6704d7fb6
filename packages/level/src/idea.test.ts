import { expect, test } from 'vitest';
import { contentKey, lint, load, makeJson, parOf, propose, readLevel, single } from './index.ts';

const ROOM = { rows: ['#######', '#.....#', 'DJ.J@.#', '#....$#', '#######'], solution: 'lrurlrd5l' };
const read = (fields) => readLevel({ ...ROOM, ...fields });

test('an idea and other solutions survive an export, and leave the room its scores', () => {
  const fields = {
    otherSolutions: [{ name: '<b>Quick', moves: '2l' }, { moves: 'l' }],
    idea: ['pushed@4,3'],
  };
  const { level } = read(fields);
  expect(JSON.parse(makeJson(single(level)))).toEqual({ version: 1, ...ROOM, ...fields });
  expect(contentKey(level)).toBe(contentKey(read({}).level));
});

test('an idea may be typed loosely', () => {
  const { level } = read({ Idea: [' Pushed @ (4, 3) ', 'LIT : Jupiter'] });
  expect(level.idea).toEqual(['pushed@4,3', 'lit:jupiter']);
});

test.each([
  [{ idea: 'lit' }, 'wrong-type', ['idea']],
  [{ idea: ['lit', 7] }, 'wrong-type', ['idea', 1]],
  [{ idea: ['kicked'] }, 'unknown-verb', ['idea', 0]],
  [{ idea: ['lit:pluto'] }, 'unknown-kind', ['idea', 0]],
  [{ idea: ['pushed@3,3'] }, 'empty-cell', ['idea', 0]],
  [{ idea: Array(17).fill('lit') }, 'too-many', ['idea']],
  [{ otherSolutions: ['lll'] }, 'wrong-type', ['otherSolutions', 0]],
  [{ otherSolutions: [{ name: 'A' }] }, 'missing-key', ['otherSolutions', 0]],
  [{ otherSolutions: [{ moves: 5 }] }, 'wrong-type', ['otherSolutions', 0, 'moves']],
  [{ otherSolutions: [{ moves: 'lq' }] }, 'move-character', ['otherSolutions', 0, 'moves']],
  [{ otherSolutions: [{ name: 'n'.repeat(61), moves: 'l' }] }, 'too-long', ['otherSolutions', 0, 'name']],
])('%j is refused, with its place', (fields, code, path) => {
  expect(read(fields)).toMatchObject({ level: null, errors: [{ code, place: { path } }] });
});

test('mending keeps an event that does not fit, and owns up to a list that it cuts', () => {
  const proposal = (idea) => propose(load(JSON.stringify({ ...ROOM, idea })));
  expect(proposal(['pushed@3,3'])).toMatchObject({
    content: { levels: [{ idea: ['pushed@3,3'] }] },
    guesses: [],
  });
  expect(proposal(Array(30).fill('lit')).guesses).toMatchObject([{ type: 'value-left-out' }]);
});

test('a solution that skips the idea is a warning', () => {
  expect(lint(read({ idea: ['lit:jupiter', 'pushed@6,4'] }).level)).toEqual([
    { code: 'idea-not-shown', event: 'pushed@6,4', place: { path: ['idea', 1], cells: [{ x: 6, y: 4 }] } },
  ]);
  expect(lint(read({ idea: ['pushed@6,4'], solution: '' }).level)).toEqual([]);
});

test('par is the quickest of the solutions that escape', () => {
  const par = (fields) => parOf(read(fields).level);
  expect(par({})).toBe(16);
  const slow = `rl${ROOM.solution}`;
  expect(par({ solution: slow })).toBe(18);
  expect(par({ solution: slow, otherSolutions: [{ moves: 'l' }, { moves: ROOM.solution }] })).toBe(16);
  expect(par({ solution: 'l', otherSolutions: [{ moves: 'r' }] })).toBeNull();
});
