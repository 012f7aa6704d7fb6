import type { Key } from 'node:readline';
import { parseMoves } from '@critical-mass/level';
import type { Typed } from './typed.ts';

export type Intent = Typed | 'continue';

export const KEY_HELP = [
  'Arrows, or u d l r   move; a count repeats: 3l',
  'Space or x           drop a donut',
  'z or Backspace       undo',
  'y                    redo',
  '0 or Home            restart',
  'Enter                go on, after an escape',
  'h or ?               help',
  'q or Ctrl+C          quit',
];

export const KEY_HINT = 'Arrows move  Space drop  z undo  y redo  0 restart  h help  q quit';

const PLAIN_KEYS = new Map<string, Intent>([
  ['up', 'up'],
  ['down', 'down'],
  ['left', 'left'],
  ['right', 'right'],
  ['space', 'drop'],
  ['z', 'undo'],
  ['backspace', 'undo'],
  ['y', 'redo'],
  ['0', 'restart'],
  ['home', 'restart'],
  ['return', 'continue'],
  ['enter', 'continue'],
  ['h', 'help'],
  ['?', 'help'],
  ['q', 'quit'],
]);

const CONTROL_KEYS = new Map<string, Intent>([
  ['c', 'quit'],
  ['d', 'quit'],
  ['z', 'undo'],
  ['y', 'redo'],
]);

export function intentOf({ name, sequence = '', ctrl, meta }: Key): Intent | undefined {
  if (meta) return undefined;
  if (ctrl) return CONTROL_KEYS.get(name ?? '');
  // The letters are those of a move string, so a solution can be typed or pasted.
  const letter = parseMoves(sequence);
  return PLAIN_KEYS.get(name ?? sequence) ?? (letter.ok ? letter.commands[0] : undefined);
}
