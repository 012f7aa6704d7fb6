import { openReplay, replay, seek, start } from '@critical-mass/core';
import { commandsIn, makeMoves, turnRows } from '@critical-mass/level';
import { expect, test } from 'vitest';
import { BY_CRATE, GUARDED, guarded } from '../testing/guarded-room.ts';
import { Editor } from './model/editor.ts';
import { pauseTest, resumed } from './test-run.ts';

function pausedAfter(moves, level = guarded(), isRealStart = true) {
  const editor = new Editor(guarded());
  const commands = commandsIn(moves);
  pauseTest(editor, level, isRealStart, seek(openReplay(level, commands), commands.length));
  return editor.state.paused;
}

/** Homer walks round to push the crate down, and steps back. */
const PAUSED = pausedAfter('luldu');
const withRow = (y, row) => guarded({ rows: GUARDED.with(y - 1, row) });

test.each([
  ['nothing has changed', guarded(), 'luldu', true],
  ['the room is flipped', guarded({ rows: turnRows(GUARDED, 'flipLeftRight') }), 'rurdu', true],
  ['Homer starts elsewhere', withRow(4, 'DJ.J$..@#'), 'u3ldu', true],
  ['a wall cuts his walk', withRow(4, 'DJ.J$#@.#'), 'ulldu', true],
  ['the crate cannot move', withRow(5, '#...#...#'), 'lul', false],
  ['the crate is gone', withRow(4, 'DJ.J..@.#'), 'lul', false],
])('a test is taken up when %s', (_, level, moves, isWhole) => {
  const test = resumed(PAUSED, level);
  expect([makeMoves(test.commands), test.isWhole]).toEqual([moves, isWhole]);
});

test('a test from the cursor is taken up from there', () => {
  const test = resumed(pausedAfter('d', withRow(4, 'DJ@J$...#'), false), guarded());
  expect(replay(start(test.level).game, test.commands).homer).toEqual({ x: 3, y: 5 });
});

test('a death is taken up from the move before it, and an escape not at all', () => {
  expect(makeMoves(pausedAfter('luldlududu').commands)).toBe('luldludud');
  expect(pausedAfter(BY_CRATE)).toBeNull();
});
