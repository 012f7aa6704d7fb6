import { sizeOfRows, type Cell } from '@critical-mass/core';
import { characterOf, isForAnotherControl, pressesControl } from '@critical-mass/ui/keys.ts';
import { useWindowEvent } from '@critical-mass/ui/useWindowEvent.ts';
import type { Editor } from '../model/editor.ts';
import { nearestIn, wholeOf } from '../model/geometry.ts';
import { paletteOf } from '../pieces.tsx';
import type { Lens } from '../stage/lens.ts';
import { isMovable } from '../tools/drag.ts';
import { needsOneCell } from '../tools/index.ts';
import { ACTIONS } from './actions.ts';
import { copyText, latestOr, pasteText } from './clipboard.ts';

const STEPS = new Map<string, Cell>([
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
]);
const LEAP = 5;

function chordOf(event: KeyboardEvent): string {
  const { key, ctrlKey, metaKey, shiftKey } = event;
  const character = characterOf(event);
  const isLetter = /^[a-z]$/.test(character);
  // Shift is part of typing a symbol, so it counts only with letters.
  return `${ctrlKey || metaKey ? 'Mod+' : ''}${shiftKey && isLetter ? 'Shift+' : ''}${isLetter ? character.toUpperCase() : key}`;
}

function moveCursor(editor: Editor, lens: Lens, step: Cell, event: KeyboardEvent): void {
  const { cursor, gesture } = editor.state;
  const reach = event.ctrlKey || event.metaKey ? LEAP : 1;
  const cell = nearestIn(wholeOf(sizeOfRows(editor.draft.rows)), {
    x: cursor.x + step.x * reach,
    y: cursor.y + step.y * reach,
  });
  if (event.shiftKey && !gesture) editor.begin(cursor, 'shift');
  editor.set({ preview: null });
  editor.pointAt(cell, 'keys');
  lens.reveal(cell);
  lens.focus();
}

function applyTool(editor: Editor): void {
  const { cursor, gesture, tool } = editor.state;
  if (!gesture && tool === 'move' && !isMovable(editor.draft.rows, cursor)) return;
  if (!gesture) editor.begin(cursor, 'held');
  if (gesture || needsOneCell(tool)) editor.commit();
  editor.set({ pointing: 'keys' });
}

function pieceOfKey(editor: Editor, { key, code, ctrlKey, metaKey }: KeyboardEvent): string | undefined {
  const palette = paletteOf(editor.draft.kinds);
  const at = palette.indexOf(editor.state.brush);
  if (key === ',' || key === '.') return palette.at((at + (key === '.' ? 1 : -1)) % palette.length);
  // By position, because AZERTY types digits only with Shift.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit && !ctrlKey && !metaKey ? palette[(Number(digit) + 9) % 10] : undefined;
}

/** Returns false for a key that is not the editor's. */
function handleKey(editor: Editor, lens: Lens, event: KeyboardEvent): boolean {
  const step = STEPS.get(event.key);
  const chord = chordOf(event);
  const action = Object.values(ACTIONS).find(({ keys, isNative }) => keys?.includes(chord) && !isNative?.());
  const piece = pieceOfKey(editor, event);
  if (step) moveCursor(editor, lens, step, event);
  else if (chord === 'Enter' || chord === ' ') applyTool(editor);
  else if (action) {
    if (action.isEnabled?.(editor.state) ?? true) action.run(editor, lens);
  } else if (piece) editor.pick(piece);
  else return false;
  return true;
}

export function useEditorKeys(editor: Editor, lens: Lens): void {
  useWindowEvent('keydown', (event) => {
    const isTaken = (isForAnotherControl(event) && chordOf(event) !== 'Mod+S') || pressesControl(event);
    if (event.defaultPrevented || event.altKey || isTaken) return;
    if (handleKey(editor, lens, event)) event.preventDefault();
  });
  const endShiftStroke = () => {
    if (editor.state.gesture?.by === 'shift') editor.commit();
  };
  useWindowEvent('keyup', (event) => {
    if (!event.shiftKey) endShiftStroke();
  });
  useWindowEvent('blur', endShiftStroke);

  const copy = (event: ClipboardEvent) => {
    if (isForAnotherControl(event) || window.getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', copyText(editor, { cut: event.type === 'cut' }));
  };
  useWindowEvent('copy', copy);
  useWindowEvent('cut', copy);
  // It captures, so as to come before the app's own handler, which opens whatever is pasted.
  useWindowEvent(
    'paste',
    (event) => {
      const text = latestOr(event.clipboardData?.getData('text/plain'));
      if (isForAnotherControl(event) || !text) return;
      event.preventDefault();
      pasteText(editor, text);
    },
    { capture: true },
  );
}
