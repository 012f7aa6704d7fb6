import { parOf, validate } from '@critical-mass/level';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findingOn, withBestKnown } from '../../library/findings.ts';
import { countingAnalyst, countingSolver } from '../../testing/counting-solver.ts';
import { BY_CRATE, GUARDED, guarded, ROUND_THE_CRATE } from '../../testing/guarded-room.ts';
import { Editor } from '../model/editor.ts';
import { Analysis } from './analysis.ts';
import { Study } from './study.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  localStorage.clear();
});

function open(fields, worker = countingAnalyst()) {
  const editor = new Editor(guarded(fields));
  const analysis = new Analysis(editor, countingSolver(4000));
  const study = new Study(editor, analysis, worker);
  editor.set({ panel: 'solver' });
  analysis.watch();
  study.watch();
  return {
    ...{ editor, study },
    settled: () =>
      vi
        .runAllTimersAsync()
        .then(() => ({ ...study.store.getState(), entries: study.agenda.store.getState() })),
  };
}

const IDEA = { solution: BY_CRATE, idea: ['pushed@5,4'] };
const CURED = GUARDED.with(2, '#..#....#');

test('the idea is checked after each edit, and no answer outlives its room', async () => {
  const { editor, study, settled } = open(IDEA);
  expect((await settled()).needs).toMatchObject({ 'pushed@5,4': { needed: false, escape: { time: 34 } } });
  editor.edit({ rows: CURED });
  expect(study.store.getState().needs).toEqual({});
  expect((await settled()).needs).toEqual({ 'pushed@5,4': { needed: true } });
  editor.undo();
  expect(study.store.getState().needs).toEqual({});
  expect((await settled()).needs['pushed@5,4'].needed).toBe(false);
});

test('a new title asks nothing again, and nothing is asked that has not been opened', async () => {
  const worker = countingAnalyst();
  const work = vi.spyOn(worker, 'work');
  const { editor, settled } = open(IDEA, worker);
  await settled();
  expect(work.mock.calls.map(([name]) => name)).toEqual(['needs', 'rate']);
  editor.edit({ title: 'Guard' });
  await settled();
  expect(work).toHaveBeenCalledTimes(2);
});

test('what a check left open is asked again once the best time is proved', async () => {
  const worker = countingAnalyst();
  vi.spyOn(worker, 'work').mockResolvedValueOnce({ result: { 'pushed@5,4': { needed: null } } });
  const editor = new Editor(guarded({ ...IDEA, rows: CURED }));
  const analysis = new Analysis(editor, countingSolver(4000));
  analysis.watch();
  await vi.runAllTimersAsync();
  const { verdict } = analysis.store.getState();
  analysis.store.setState({ verdict: { ...verdict, optimal: false } });
  const study = new Study(editor, analysis, worker);
  study.watch();
  await vi.runAllTimersAsync();
  expect(study.store.getState().needs).toEqual({ 'pushed@5,4': { needed: null } });
  analysis.store.setState({ verdict });
  await vi.runAllTimersAsync();
  expect(study.store.getState().needs).toEqual({ 'pushed@5,4': { needed: true } });
});

test('the intended solution is mended through several edits, though a quicker way exists', async () => {
  const { editor, study, settled } = open({ solution: ROUND_THE_CRATE });
  await settled();
  editor.edit({ rows: GUARDED.with(3, 'DJ.J$..@#') });
  await settled();
  editor.edit({ rows: GUARDED.with(3, 'DJ.J$...#').with(5, '#......@#') });
  const { intended } = await settled();
  const shared = validate(study.shareable()).level;
  expect([intended.source, shared.solution, editor.draft.solution]).toEqual([
    'mended',
    intended.moves,
    ROUND_THE_CRATE,
  ]);
  expect(parOf(shared)).toBeLessThan(intended.time);
  expect(withBestKnown(editor.draft)).toEqual(shared);
});

test.each([
  ['cures', IDEA],
  ['harder', { ...IDEA, rows: CURED }],
  ['rescues', { rows: GUARDED.with(3, 'DJ..$.@.#') }],
])('the suggestions are %s', { timeout: 60_000 }, async (aim, fields) => {
  const worker = countingAnalyst();
  const { work } = worker;
  worker.work = (name, question, report) =>
    work(name, name === aim ? { ...question, seconds: aim === 'harder' ? 1 : 0.2 } : question, report);
  const { study, settled } = open(fields, worker);
  study.wish({ suggestions: true });
  expect((await settled()).entries[aim].result.length).toBeGreaterThan(0);
});

test('a stopped check says nothing, and a crashed one can be tried again', async () => {
  const worker = countingAnalyst();
  vi.spyOn(worker, 'work')
    .mockReturnValueOnce(new Promise(() => undefined))
    .mockRejectedValueOnce(new Error('dead'));
  const { study, settled } = open(IDEA, worker);
  await settled();
  study.agenda.stop();
  expect(await settled()).toMatchObject({ needs: {}, entries: { needs: { phase: 'stopped' } } });
  study.agenda.lookLonger('needs');
  expect((await settled()).entries.needs.phase).toBe('crashed');
  study.agenda.lookLonger('needs');
  expect((await settled()).needs['pushed@5,4'].needed).toBe(false);
});

test('what is found is kept for the room’s card and its packs', async () => {
  await open({}).settled();
  expect(findingOn(guarded())).toMatchObject({ best: { time: 24 }, difficulty: 1 });
});
