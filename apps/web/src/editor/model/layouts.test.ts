import { lint, readLevel } from '@critical-mass/level';
import { localOracle, workClock } from '@critical-mass/solver/analysis';
import { expect, test } from 'vitest';
import { LAYOUTS } from './layouts.ts';
import { missingPieces } from './missing-pieces.ts';

test.each(Object.entries(LAYOUTS))('the layout %s has no warning, and can be escaped', async (_, rows) => {
  const { level } = readLevel({ rows });
  const oracle = localOracle(() => Promise.resolve(), workClock());
  expect(lint(level)).toEqual([]);
  expect((await oracle.ask({ setup: level, seconds: 2, wantsAny: true })).verdict).toBe('solved');
});

test.each([
  ['......', {}, ['jupiter', 2, false]],
  ['J.....', {}, ['jupiter', 1, true]],
  ['S.S...', {}, ['saturn', 1, true]],
  ['......', { door: { durability: 3 } }, null],
])('a room with %s and %j lacks %j', (row, kinds, expected) => {
  const rows = ['########', `#${row}#`, 'D..@...#', '#......#', '########'];
  const lack = missingPieces(readLevel({ rows, kinds }).level);
  expect(lack && [lack.kind.id, lack.count, lack.isMore]).toEqual(expected);
});
