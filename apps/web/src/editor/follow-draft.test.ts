import { newDraft } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { followDraft } from './follow-draft.ts';
import { keepHistory, keptHistory } from './kept-history.ts';
import { newHistory, record, redoEdit, undoEdit } from './model/history.ts';

const blank = newDraft();
const withPiece = (glyph, top = 1, rows = blank.rows) => rows.with(top, `#${glyph}${rows[top].slice(2)}`);
const drawn = record(record(newHistory(blank), { title: 'Typed' }), { rows: withPiece('M') });

test('after a rename, Undo reverses the last edit and Redo never loses the new name', () => {
  const undone = undoEdit(followDraft(drawn, { ...drawn.draft, title: 'Renamed' }));
  expect(undone.draft).toEqual({ ...blank, title: 'Renamed' });
  expect(redoEdit(redoEdit(undoEdit(undone))).draft).toEqual({ ...drawn.draft, title: 'Renamed' });
});

test('a rename keeps what can be redone', () => {
  const renamed = followDraft(undoEdit(drawn), { ...blank, title: 'Renamed' });
  expect(redoEdit(renamed).draft).toEqual({ ...drawn.draft, title: 'Renamed' });
});

test('other changes from elsewhere are one step, a resize too', () => {
  const first = followDraft(drawn, { ...drawn.draft, rows: withPiece('B', 2) });
  const second = followDraft(first, { ...drawn.draft, rows: blank.rows.toSpliced(1, 3) });
  expect(undoEdit(second).draft).toEqual(drawn.draft);
  expect(undoEdit(undoEdit(second)).draft.rows).toEqual(blank.rows);
});

test('history that was kept through a reload survives a rename', () => {
  keepHistory('a', drawn);
  expect(undoEdit(keptHistory('a', { ...drawn.draft, title: 'Renamed' })).draft).toEqual({
    ...blank,
    title: 'Renamed',
  });
});
