import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { command, recorder } from './command.ts';

export const ARROW = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D' };

/** Presses keys at a make-believe terminal, then hangs up. `screen` is the last one drawn, without colour. */
export async function atTerminal(args, keys, { columns = 80, rows = 24, env = {} } = {}) {
  const rawModes = [];
  const stdin = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode: (isRaw) => rawModes.push(isRaw),
  });
  const stdout = Object.assign(recorder(), { isTTY: true, columns, rows });
  stdin.end(keys);
  const result = await command(args, { stdin, stdout, env });
  const [fullScreen, afterwards] = result.out.split('\x1b[?1049l');
  const screen = stripVTControlCharacters(fullScreen.split('\x1b[H').at(-1));
  return { ...result, rawModes, screen, afterwards };
}
