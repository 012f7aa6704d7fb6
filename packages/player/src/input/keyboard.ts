import { characterOf } from '@critical-mass/ui/keys.ts';
import type { Control } from './controls.ts';

/** Movement goes by the key's position, so that WASD keeps its shape on any layout. */
const BY_POSITION = new Map<string, Control>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['KeyW', 'up'],
  ['KeyS', 'down'],
  ['KeyA', 'left'],
  ['KeyD', 'right'],
  ['Space', 'drop'],
]);

/** Shortcuts go by the character, so that they match what is printed on the key. */
const BY_CHARACTER = new Map<string, Control>([
  ['x', 'drop'],
  ['z', 'undo'],
  ['u', 'undo'],
  ['backspace', 'undo'],
  ['y', 'redo'],
  ['r', 'restart'],
  ['h', 'hint'],
  ['p', 'pace'],
  ['l', 'look'],
]);

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export function actionOfKey(press: Press): Control | undefined {
  const character = characterOf(press);
  if (press.altKey) return undefined;
  if (press.ctrlKey || press.metaKey) {
    if (character === 'z') return press.shiftKey ? 'redo' : 'undo';
    return character === 'y' ? 'redo' : undefined;
  }
  // On AZERTY, Z sits where W does. Movement wins; U, Backspace and Ctrl+Z still undo.
  const arrow = press.key.startsWith('Arrow') ? press.key : press.code;
  return BY_POSITION.get(arrow) ?? BY_CHARACTER.get(character);
}
