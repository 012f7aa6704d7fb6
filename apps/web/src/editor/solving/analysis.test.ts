import { findCells, HOMER, replay, start } from '@critical-mass/core';
import { makeMoves, readLevel, solutionOf, turnRows, validate } from '@critical-mass/level';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { countingSolver } from '../../testing/counting-solver.ts';
import { largeRoom } from '../../testing/rooms.ts';
import { Editor } from '../model/editor.ts';
import { resize } from '../model/resize.ts';
import { moveSelection } from '../model/selection.ts';
import { Sheet } from '../model/sheet.ts';
import { Analysis } from './analysis.ts';
import { keepSolved, keptSolved } from './kept-moves.ts';

const BULKHEAD = largeRoom('bulkhead');
const roomOf = (drawing, fields = {}) => readLevel({ rows: drawing.split('|'), ...fields }).level;
const PAIR = '#########|#......M#|DJ..J.@.#|#.......#|#########';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** Too little work to solve a large room afresh, so any escape from one must come from the last. */
const hurried = () => countingSolver(4);

function open(draft, solver = hurried(), solved) {
  const editor = new Editor(draft);
  const analysis = new Analysis(editor, solver);
  if (solved) analysis.recall(solved);
  analysis.watch();
  return {
    ...{ editor, analysis },
    put: (cell, glyph) => editor.edit({ rows: withGlyph(editor.draft.rows, cell, glyph) }),
    settled: () => vi.runAllTimersAsync().then(() => analysis.store.getState()),
  };
}

function withGlyph(rows, cell, glyph) {
  const sheet = new Sheet(rows);
  sheet.put(cell, glyph);
  return sheet.result().rows;
}

function withHomerMoved(rows) {
  const [{ x, y }] = findCells(rows, (glyph) => glyph === HOMER);
  return withGlyph(rows, { x: x - 1, y }, HOMER);
}

const ESCAPABLE = { phase: 'done', verdict: { verdict: 'solved' }, broken: null };

test('without a solution, this solver finds no escape from the large room', async () => {
  const { settled } = open({ ...BULKHEAD, solution: '' });
  expect(await settled()).toMatchObject({ verdict: { verdict: 'unknown' }, broken: null });
});

test.each([
  ['Homer is moved', withHomerMoved],
  ['it is also rotated', (rows) => turnRows(withHomerMoved(rows), 'rotate')],
  ['it is also mirrored', (rows) => turnRows(withHomerMoved(rows), 'flipLeftRight')],
  [
    'it is resized, then rotated',
    (rows) => turnRows(resize(rows, { width: 23, height: 22 }, { x: 0, y: 1 }).rows, 'rotate'),
  ],
])('a large room stays escapable when %s', async (_, change) => {
  const { editor, settled } = open(BULKHEAD);
  editor.edit({ rows: change(BULKHEAD.rows) });
  const state = await settled();
  expect(state).toMatchObject(ESCAPABLE);
  expect(replay(start(validate(editor.draft).level).game, state.verdict.commands).status).toBe('escaped');
});

test('the guide moves with pieces that are shifted together', async () => {
  const solver = hurried();
  const search = vi.spyOn(solver, 'search');
  const { editor, settled } = open(roomOf(PAIR, { solution: '3l3rlr7l' }), solver);
  editor.apply(moveSelection(editor.draft.rows, { x: 2, y: 2, width: 7, height: 2 }, { x: 2, y: 3 }));
  await settled();
  expect(search.mock.calls[0][0].budget.guide.deeds[0].from).toEqual({ x: 6, y: 4 });
});

test('a stored solution that was broken before the room was opened is mended', async () => {
  const { settled } = open({ ...BULKHEAD, rows: withHomerMoved(BULKHEAD.rows) });
  expect(await settled()).toMatchObject(ESCAPABLE);
});

test('a test run is carried across an edit that comes before any search', async () => {
  const { editor, settled } = open({ ...BULKHEAD, solution: '' });
  await settled();
  editor.edit({ solution: makeMoves(solutionOf(BULKHEAD)) });
  editor.edit({ rows: withHomerMoved(BULKHEAD.rows), solution: '' });
  expect(await settled()).toMatchObject(ESCAPABLE);
});

test('the break is shown through several edits, and goes when one of them lets the solution through', async () => {
  const { editor, put, settled } = open(largeRoom('final-whistle'));
  put({ x: 16, y: 7 }, '#');
  const { broken, verdict } = await settled();
  expect(verdict.verdict).not.toBe('solved');
  expect(broken.cell).toEqual({ x: 16, y: 7 });
  put({ x: 14, y: 19 }, 'M');
  expect((await settled()).broken).toEqual(broken);
  editor.edit({ rows: withHomerMoved(editor.draft.rows), solution: '' });
  put({ x: 16, y: 7 }, '.');
  expect(await settled()).toMatchObject(ESCAPABLE);
});

test('a room that is proved impossible at once has its break too, unless it is another room', async () => {
  const { editor, put, settled } = open(roomOf(PAIR, { solution: '3l3rlr7l' }));
  put({ x: 5, y: 3 }, '.');
  expect(await settled()).toMatchObject({
    verdict: { verdict: 'unsolvable' },
    broken: { step: 2, cell: { x: 5, y: 3 } },
  });
  editor.edit({ rows: roomOf('#####|#$$$#|#@B.D|#...#|#####').rows });
  expect((await settled()).broken).toBeNull();
});

test.each([
  ['final-whistle', { x: 9, y: 5 }, '.'],
  ['final-whistle', { x: 16, y: 15 }, '.'],
  ['final-whistle', { x: 2, y: 10 }, '#'],
  ['long-fuse', { x: 4, y: 11 }, '#'],
])(
  'in %s, a change at %j is marked there, past pieces that are turned as they are pushed',
  async (id, cell, glyph) => {
    const { put, settled } = open(largeRoom(id));
    put(cell, glyph);
    expect(await settled()).toMatchObject({ verdict: { verdict: 'unsolvable' }, broken: { cell } });
  },
);

test('the last escape is kept through a reload, though the room has since been broken', async () => {
  const before = open(largeRoom('final-whistle'));
  before.editor.edit({ rows: withHomerMoved(before.editor.draft.rows), solution: '' });
  const { verdict } = await before.settled();
  before.put({ x: 16, y: 7 }, '#');
  await before.settled();
  keepSolved('a room', before.analysis.lastSolved);

  const after = open(before.editor.draft, hurried(), keptSolved('a room'));
  expect((await after.settled()).broken.cell).toEqual({ x: 16, y: 7 });
  after.put({ x: 16, y: 7 }, '.');
  expect((await after.settled()).verdict.time).toBe(verdict.time);
});

test('a push that is blocked breaks at the cell that blocks it', async () => {
  const corridor = '#########|#####...#|DJ..J.@.#|#####...#|#########';
  const { put, settled } = open(roomOf(corridor, { solution: '3l3rlr7l', rules: { donuts: 0 } }));
  put({ x: 3, y: 3 }, '#');
  expect((await settled()).broken).toEqual({ step: 3, cell: { x: 3, y: 3 } });
});

test('while no escape is found, the break is the one that the search reports', async () => {
  const guideBreaks = { step: 3, cell: { x: 40, y: 3 } };
  const search = (_, onProgress) => {
    onProgress({ best: null, guideBreaks, positions: 1, seconds: 1 });
    return Promise.resolve({ verdict: 'unknown' });
  };
  const { settled } = open(roomOf(PAIR), { ...hurried(), search });
  expect((await settled()).broken).toEqual({ step: 3, cell: { x: 9, y: 3 } });
});

test('undo brings back the best escape of the earlier room', async () => {
  const solver = countingSolver(40);
  const { editor, put, settled } = open(roomOf(PAIR), solver);
  const { verdict } = await settled();
  expect(verdict.verdict).toBe('solved');
  put({ x: 5, y: 3 }, '.');
  put({ x: 4, y: 4 }, 'J');
  await settled();
  const search = vi.spyOn(solver, 'search');
  editor.undo();
  editor.undo();
  await settled();
  expect(search.mock.calls[0][0].budget.known).toEqual(verdict.commands);
});

test('only edits that change the play start a search, and a crash can be retried', async () => {
  const solver = countingSolver(400);
  const search = vi.spyOn(solver, 'search').mockRejectedValueOnce(new Error('dead'));
  const { editor, analysis, settled } = open(roomOf(PAIR), solver);
  expect((await settled()).phase).toBe('crashed');
  analysis.searchLonger();
  expect((await settled()).verdict).toMatchObject({ time: 22, optimal: true });
  editor.edit({ title: 'Pair' });
  await settled();
  expect(search).toHaveBeenCalledTimes(2);
});
