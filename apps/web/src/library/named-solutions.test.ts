import { makeMoves, parOf } from '@critical-mass/level';
import { afterEach, expect, test } from 'vitest';
import { BY_CRATE, escapeBy, guarded, ROUND_THE_CRATE } from '../testing/guarded-room.ts';
import { findingOn, keepFinding, withBestKnown } from './findings.ts';
import { placeOfRun, withBest, withIntended, withOther } from './named-solutions.ts';

const [quick, dawdling, round] = [BY_CRATE, `udud${BY_CRATE}`, ROUND_THE_CRATE].map((moves) =>
  escapeBy(guarded(), moves),
);
const solved = (escape) => ({ verdict: 'solved', ...escape, optimal: false });
afterEach(() => localStorage.clear());

test.each([
  ['the first', '', [], null, round, 'improves'],
  ['quicker, by the same story', makeMoves(dawdling.commands), [], null, quick, 'improves'],
  ['slower, by the same story', BY_CRATE, [], null, dawdling, 'nowhere'],
  ['quicker, by another story', ROUND_THE_CRATE, [], null, quick, 'beside'],
  ['slower, by another story', BY_CRATE, [], null, round, 'beside'],
  ['the first, but skips the idea', '', ['pushed:crate'], null, round, 'beside'],
  ['the story of a broken solution', 'lll', [], round, round, 'improves'],
  ['not the story of a broken solution', 'lll', [], round, quick, 'beside'],
  ['in a room whose solution is past mending', 'lll', [], null, quick, 'succeeds'],
])('a run that is %s', (_, solution, idea, mended, run, place) => {
  expect(placeOfRun(guarded({ solution, idea }), run, mended)).toBe(place);
});

test('a quicker run improves one of its own name and story, and never one that she has named', () => {
  const slow = makeMoves(dawdling.commands);
  const level = guarded({
    otherSolutions: [
      { name: 'Run', moves: slow },
      { name: 'Mine', moves: slow },
    ],
  });
  expect(withOther(level, quick, 'Run').otherSolutions).toEqual([
    { name: 'Mine', moves: slow },
    { name: 'Run', moves: BY_CRATE },
  ]);
});

test.each([makeMoves(dawdling.commands), ROUND_THE_CRATE, 'lll'])(
  'the solver’s best never replaces the solution %s',
  (solution) => {
    expect(withBest(guarded({ solution }), quick)).toMatchObject({
      solution,
      otherSolutions: [{ moves: BY_CRATE }],
    });
  },
);

test('only the last few broken solutions that were once intended are kept', () => {
  const otherSolutions = [
    { name: 'Mine', moves: 'd' },
    ...['l', 'r', 'u'].map((moves) => ({ name: 'Former', moves })),
  ];
  const { otherSolutions: kept } = withIntended(
    guarded({ solution: 'll', otherSolutions }),
    BY_CRATE,
    'Former',
  );
  expect(kept.map(({ moves }) => moves)).toEqual(['d', 'r', 'u', 'll']);
});

test('choosing another intended solution loses neither', () => {
  const level = guarded({ solution: BY_CRATE, otherSolutions: [{ name: 'Round', moves: ROUND_THE_CRATE }] });
  expect(withIntended(level, ROUND_THE_CRATE, 'Former')).toEqual({
    solution: ROUND_THE_CRATE,
    otherSolutions: [{ name: 'Former', moves: BY_CRATE }],
  });
});

test('a copy for players has the best par even if its list is full', () => {
  const level = guarded({ solution: ROUND_THE_CRATE, otherSolutions: Array(16).fill({ moves: 'l' }) });
  expect(withOther(level, quick, 'Run')).toBeNull();
  const copy = withBest(level, quick);
  expect([parOf(copy), copy.solution, copy.otherSolutions.length]).toEqual([24, ROUND_THE_CRATE, 16]);
});

test('a finding follows the room under any title, keeps its best, and sets the par', () => {
  keepFinding(guarded(), solved(quick), 3);
  keepFinding(guarded(), solved(round));
  keepFinding(guarded(), { verdict: 'unknown' });
  const renamed = guarded({ title: 'Renamed', solution: ROUND_THE_CRATE });
  expect(findingOn(renamed)).toEqual({ verdict: 'solved', best: quick, difficulty: 3 });
  expect(parOf(withBestKnown(renamed))).toBe(24);
  expect(findingOn(guarded({ rules: { donuts: 1 } }))).toBeNull();
});

test('a finding whose moves do not escape is not believed', () => {
  keepFinding(guarded(), solved({ commands: ['left'], time: 1 }));
  expect(findingOn(guarded())).toBeNull();
});
