import { parOf, readLevel, validate } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { ACTIONS } from '../actions/actions.ts';
import { copyText, pasteText } from '../actions/clipboard.ts';
import { Editor } from './editor.ts';
import { removeKind } from './own-kinds.ts';
import { resize } from './resize.ts';
import { moveSelection, turnSelection } from './selection.ts';

const ROWS = ['#########', '#.......#', '#.S.S...#', 'D.....$@#', '#.......#', '#########'];
const open = (idea = ['turned@5,3'], fields = {}) =>
  new Editor(readLevel({ rows: ROWS, idea, ...fields }).level);
const BOTH = { x: 3, y: 3, width: 3, height: 1 };

function stroke(editor, tool, [x, y], [toX, toY] = [x, y], brush = 'S') {
  editor.begin({ x, y }, 'pointer', tool, brush);
  editor.pointAt({ x: toX, y: toY }, 'pointer');
  editor.commit();
}

test.each([
  ['its piece is dragged', (editor) => stroke(editor, 'move', [5, 3], [2, 5]), '2,5'],
  ['its piece changes places with its like', (editor) => stroke(editor, 'move', [3, 3], [5, 3]), '3,3'],
  ['another piece is dropped on it', (editor) => stroke(editor, 'move', [7, 4], [5, 3]), '7,4'],
  ['another piece is dragged', (editor) => stroke(editor, 'move', [3, 3], [2, 2]), '5,3'],
  [
    'a selection moves its like onto its cell',
    (editor) => editor.apply(moveSelection(ROWS, BOTH, { x: 5, y: 3 })),
    '7,3',
  ],
  ['a selection is mirrored', (editor) => editor.apply(turnSelection(ROWS, BOTH, 'flipLeftRight')), '3,3'],
  ['a selection is rotated', (editor) => editor.apply(turnSelection(ROWS, BOTH, 'rotate')), '4,4'],
  ['the room is rotated', (editor) => ACTIONS.rotateRoom.run(editor), '4,5'],
  ['the room is flipped', (editor) => ACTIONS.flipRoomTopBottom.run(editor), '5,4'],
  ['the room grows', (editor) => editor.apply(resize(ROWS, { width: 11, height: 7 }, { x: 1, y: 1 })), '7,4'],
  ['a row is typed above it', (editor) => editor.edit({ rows: ROWS.toSpliced(1, 0, ROWS[1]) }), '5,4'],
])('an event follows when %s, in one step of undo', (_, change, cell) => {
  const editor = open();
  change(editor);
  expect(editor.draft.idea).toEqual([`turned@${cell}`]);
  editor.undo();
  expect(editor.draft).toMatchObject({ rows: ROWS, idea: ['turned@5,3'] });
});

test('an event follows a door that a resize carries along', () => {
  const editor = open(['destroyed@1,4']);
  editor.apply(resize(ROWS, { width: 12, height: 8 }, { x: 1, y: 1 }));
  expect(editor.draft.idea).toEqual(['destroyed@1,6']);
});

test.each([
  ['erased', (editor) => stroke(editor, 'eraser', [5, 3])],
  ['painted over', (editor) => stroke(editor, 'pencil', [5, 3], [5, 3], '$')],
  ['cropped', (editor) => editor.apply(resize(ROWS, { width: 5, height: 6 }, { x: 0, y: 0 }))],
])('an event goes with a piece that is %s, and the editor says so', (_, change) => {
  const editor = open(['turned@5,3', 'lit']);
  change(editor);
  expect([editor.draft.idea, editor.state.note]).toEqual([['lit'], 'idea-lost']);
  expect(validate(editor.draft).errors).toEqual([]);
});

test('a piece that is erased and drawn elsewhere at once has moved, but not one that is drawn later', () => {
  const editor = open();
  stroke(editor, 'eraser', [5, 3]);
  stroke(editor, 'pencil', [6, 2]);
  expect(editor.draft.idea).toEqual(['turned@6,2']);
  stroke(editor, 'eraser', [6, 2]);
  stroke(editor, 'pencil', [2, 2], [2, 2], '$');
  stroke(editor, 'pencil', [5, 5]);
  expect(editor.draft.idea).toEqual([]);
});

test('an event survives cut and paste', () => {
  const editor = open();
  editor.set({ selection: BOTH });
  const text = copyText(editor, { cut: true });
  editor.pointAt({ x: 4, y: 5 }, 'keys');
  pasteText(editor, text);
  expect(editor.draft.idea).toEqual(['turned@6,5']);
});

test('an event comes back when a selection that passed over its piece moves on', () => {
  const editor = open(['pushed@7,4']);
  editor.set({ selection: BOTH });
  for (const corner of [
    { x: 5, y: 4 },
    { x: 6, y: 4 },
    { x: 2, y: 2 },
  ])
    editor.apply(moveSelection(editor.draft.rows, editor.state.selection, corner));
  expect(editor.draft.idea).toEqual(['pushed@7,4']);
});

test('the events of a kind go when it is removed', () => {
  const editor = open(['lit:pluto', 'lit:saturn'], { kinds: { pluto: { glyph: 'P', touch: 'push' } } });
  editor.edit(removeKind(editor.draft, editor.draft.kinds.at(-1)));
  expect(editor.draft.idea).toEqual(['lit:saturn']);
});

test('turning a room turns its other solutions', () => {
  const rows = ['#######', '#.....#', 'DJ.J@.#', '#.....#', '#######'];
  const editor = open([], { rows, otherSolutions: [{ name: 'Mine', moves: 'lrurlrd5l' }] });
  ACTIONS.rotateRoom.run(editor);
  expect(parOf(validate(editor.draft).level)).toBe(16);
});
