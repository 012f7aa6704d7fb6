import { findCells, isOnBorder, sizeOfRows } from '@critical-mass/core';
import { load, newDraft, parOf, readLevel, toLevelFile, validate } from '@critical-mass/level';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ACTIONS } from '../actions/actions.ts';
import { pasteText, readClip } from '../actions/clipboard.ts';
import { TOOLS } from '../tools/index.ts';
import { Editor } from './editor.ts';
import { addKind, changeKind, freeGlyph, removeKind } from './own-kinds.ts';
import { resize } from './resize.ts';
import { readTyped } from './typed-text.ts';

const open = (drawing, fields = {}) => new Editor(readLevel({ rows: drawing.split('|'), ...fields }).draft);
const drawn = (editor) => editor.draft.rows.join('|');
const run = (editor, ...ids) => ids.forEach((id) => ACTIONS[id].run(editor));

function stroke(editor, tool, brush, ...cells) {
  const [first, ...rest] = cells.map(([x, y]) => ({ x, y }));
  editor.choose(tool);
  editor.begin(first, 'pointer', tool, brush);
  for (const cell of rest) editor.pointAt(cell, 'pointer');
  editor.commit();
}

const between = (min, max) => fc.integer({ min, max });
const anyCell = fc.tuple(between(-1, 14), between(-1, 14));
const anyGlyph = fc.constantFrom(...'JSM$BO=#D@');
const SAFE_ACTIONS = [
  'selectAll',
  'erase',
  'rotate',
  'flipLeftRight',
  'flipTopBottom',
  'rotateRoom',
  'flipRoomLeftRight',
  'flipRoomTopBottom',
  'clear',
  'mirrorLeftRight',
  'mirrorTopBottom',
];
const anyEdit = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(
        fc.constantFrom('select', ...Object.keys(TOOLS)),
        anyGlyph,
        fc.array(anyCell, { minLength: 1, maxLength: 3 }),
      )
      .map(
        ([tool, brush, cells]) =>
          (editor) =>
            stroke(editor, tool, brush, ...cells),
      ),
  },
  { weight: 3, arbitrary: fc.constantFrom(...SAFE_ACTIONS).map((id) => (editor) => run(editor, id)) },
  fc.tuple(between(5, 14), between(5, 14), between(0, 2), between(0, 2)).map(
    ([width, height, x, y]) =>
      (editor) =>
        editor.apply(resize(editor.draft.rows, { width, height }, { x: x / 2, y: y / 2 })),
  ),
  fc.constantFrom('@J\n$$', 'D=#', '.'.repeat(30), '@@').map((text) => (editor) => pasteText(editor, text)),
  between(1, 9).map(
    (donuts) => (editor) => editor.edit({ rules: { ...editor.draft.rules, donuts } }, { typingIn: 'donuts' }),
  ),
  fc.string().map((title) => (editor) => editor.edit({ title }, { typingIn: 'title' })),
  fc
    .string({ maxLength: 9 })
    .map(
      (name) => (editor) =>
        editor.edit(addKind(editor.draft, { name, color: '#102030', glyph: freeGlyph(editor.draft, name) })),
    ),
  between(1, 9).map(
    (seconds) => (editor) => editor.edit(changeKind(editor.draft, editor.draft.kinds.at(-1), { seconds })),
  ),
  fc.constant(
    (editor) =>
      editor.draft.kinds.length > 9 && editor.edit(removeKind(editor.draft, editor.draft.kinds.at(-1))),
  ),
  fc.constant((editor) => editor.undo()),
);
const anyEdits = fc.array(anyEdit, { maxLength: 40, size: 'max' });
const ROOM = '#########|#J......#|D..@..S.#|#.......#|#..==...#|#.......#|#########';

describe('any run of edits', () => {
  test('undone, gives back the first draft, and redone, the last', () => {
    fc.assert(
      fc.property(anyEdits, (edits) => {
        const editor = open(ROOM);
        const first = structuredClone(editor.draft);
        for (const edit of edits) edit(editor);
        const last = structuredClone(editor.draft);
        const steps = editor.state.history.past.length;
        for (let done = 0; done < steps; done++) editor.undo();
        expect(editor.draft).toEqual(first);
        for (let done = 0; done < steps; done++) editor.redo();
        expect(editor.draft).toEqual(last);
      }),
    );
  });

  test('keeps the border, a door and one Homer, and survives being stored', () => {
    fc.assert(
      fc.property(anyEdits, (edits) => {
        const editor = open(ROOM);
        for (const edit of edits) {
          edit(editor);
          expect(validate(editor.draft).errors).toEqual([]);
        }
        expect(readLevel(JSON.parse(JSON.stringify(toLevelFile(editor.draft)))).draft).toEqual(editor.draft);
      }),
    );
  });
});

const SMALL = '#####|#J..#|D.@.#|#..$#|#####';

test.each([
  [
    'pencil',
    '=',
    [
      [2, 3],
      [4, 3],
    ],
    '#####|#J..#|D=@=#|#..$#|#####',
    'homer-stays',
  ],
  [
    'pencil',
    '@',
    [
      [2, 2],
      [4, 2],
    ],
    '#####|#J.@#|D...#|#..$#|#####',
    null,
  ],
  ['pencil', 'D', [[3, 2]], SMALL, 'door-on-border'],
  ['eraser', 'J', [[1, 3]], SMALL, 'last-door'],
  [
    'move',
    'J',
    [
      [2, 2],
      [4, 4],
    ],
    '#####|#$..#|D.@.#|#..J#|#####',
    null,
  ],
  [
    'move',
    'J',
    [
      [2, 2],
      [3, 3],
    ],
    '#####|#@..#|D.J.#|#..$#|#####',
    null,
  ],
  [
    'move',
    'J',
    [
      [3, 3],
      [4, 4],
    ],
    '#####|#J..#|D.$.#|#..@#|#####',
    null,
  ],
  [
    'move',
    'J',
    [
      [2, 2],
      [9, 9],
    ],
    '#####|#...#|D.@.#|#..$#|#####',
    null,
  ],
  [
    'move',
    'J',
    [
      [3, 3],
      [9, 9],
    ],
    SMALL,
    'homer-stays',
  ],
  [
    'move',
    'J',
    [
      [2, 2],
      [1, 2],
    ],
    SMALL,
    'border',
  ],
  [
    'move',
    'J',
    [
      [1, 3],
      [3, 4],
    ],
    '#####|#J..#|#.@.#|#..$#|##D##',
    null,
  ],
])('%s with %s over %j', (tool, brush, cells, expected, note) => {
  const editor = open(SMALL);
  stroke(editor, tool, brush, ...cells);
  expect([drawn(editor), editor.state.note]).toEqual([expected, note]);
});

test('a selection that is moved on uncovers what it hid', () => {
  const editor = open(SMALL);
  stroke(editor, 'select', 'J', [2, 2]);
  stroke(editor, 'select', 'J', [2, 2], [4, 4]);
  stroke(editor, 'select', 'J', [4, 4], [3, 3]);
  stroke(editor, 'select', 'J', [3, 3], [4, 2]);
  expect(drawn(editor)).toBe('#####|#..J#|D.@.#|#..$#|#####');
});

test('shrinking a room brings Homer and the door with the border, and says so', () => {
  const { rows, note } = resize(newDraft().rows, { width: 5, height: 5 }, { x: 0, y: 0 });
  expect([rows.join('|'), note]).toEqual(['#####|#...#|#...#|D..@#|#####', 'homer-moved']);
});

test('turning a room turns its solution', () => {
  const editor = open('#######|#.....#|DJ.J@.#|#.....#|#######', { solution: 'lrurlrd5l' });
  run(editor, 'rotateRoom', 'flipRoomTopBottom', 'flipRoomLeftRight');
  expect(parOf(validate(editor.draft).level)).toBe(16);
});

test('a broken room can be mended with the tools', () => {
  const editor = open('##.##|#@.@#|#.D.#|#.?.#|#####');
  stroke(editor, 'eraser', 'J', [3, 1], [3, 4]);
  stroke(editor, 'eraser', 'J', [4, 2]);
  stroke(editor, 'pencil', 'D', [5, 3]);
  const { rows } = validate(editor.draft).level;
  expect(findCells(rows, (glyph) => glyph === 'D').map((cell) => isOnBorder(sizeOfRows(rows), cell))).toEqual(
    [true],
  );
});

test('a new glyph is carried into the rows, and removing a kind removes every trace of it', () => {
  const kinds = { pluto: { glyph: 'P', touch: 'push' }, mars: { becomes: 'pluto' } };
  const editor = open('#####|#P..#|D.@.#|#..P#|#####', { kinds });
  editor.edit(changeKind(editor.draft, editor.draft.kinds.at(-1), { glyph: '&' }));
  expect(drawn(editor)).toBe('#####|#&..#|D.@.#|#..&#|#####');
  editor.edit(removeKind(editor.draft, editor.draft.kinds.at(-1)));
  expect(toLevelFile(editor.draft)).toEqual({ version: 1, rows: '#####|#...#|D.@.#|#...#|#####'.split('|') });
});

test.each([
  ['j.\r\n$$\r\n', ['J.', '$$']],
  ['```\n   J\n  $ $\n```', ['.J.', '$.$']],
  ['J\t\tS\n\tM\t', ['J.S', '.M.']],
  ['hello', null],
  [SMALL.replaceAll('|', '\n'), null],
])('pasted, %j is %j', (text, clip) => {
  expect(readClip(text, newDraft().kinds)).toEqual(clip);
});

test.each([
  ['an error that a draft can hold', { rows: SMALL.replace('@', '.').split('|') }, true],
  ['a ragged row', { rows: SMALL.replace('@', '@.').split('|') }, false],
  ['a value of the wrong type', { rows: SMALL.split('|'), title: 7 }, false],
])('typed text with %s', (_name, file, isApplied) => {
  const text = JSON.stringify(file);
  expect(readTyped({ format: 'json', text }, newDraft()).draft).toEqual(
    isApplied ? load(text).reports[0].draft : null,
  );
});

test('deleting what was just pasted uncovers what it hid', () => {
  const editor = open(SMALL);
  editor.pointAt({ x: 2, y: 2 }, 'keys');
  pasteText(editor, 'X.\n.B');
  expect(drawn(editor)).toBe('#####|#X..#|D.@.#|#..$#|#####');
  run(editor, 'erase');
  expect(drawn(editor)).toBe(SMALL);
});

test('the brush follows its kind to a new glyph', () => {
  const editor = open(SMALL, { kinds: { pluto: { glyph: 'P', touch: 'push' } } });
  editor.pick('P');
  editor.edit(changeKind(editor.draft, editor.draft.kinds.at(-1), { glyph: 'Q' }));
  expect(editor.state.brush).toBe('Q');
});
