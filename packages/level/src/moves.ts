import type { Command } from '@critical-mass/core';
import { LIMITS } from './limits.ts';
import type { Problem } from './problems.ts';

const LETTER_OF: Record<Command, string> = { up: 'u', down: 'd', left: 'l', right: 'r', drop: 'x' };

const COMMAND_OF = new Map<string, Command>([
  ['u', 'up'],
  ['g', 'up'],
  ['d', 'down'],
  ['l', 'left'],
  ['r', 'right'],
  ['p', 'right'],
  ['x', 'drop'],
]);

const WORDS: Record<Command, readonly string[]> = {
  up: ['up', 'góra', 'gora'],
  down: ['down', 'dół', 'dol'],
  left: ['left', 'lewo'],
  right: ['right', 'prawo'],
  drop: ['drop', 'donut', 'pączek', 'paczek'],
};

export type ParsedMoves =
  { readonly ok: true; readonly commands: Command[] } | { readonly ok: false; readonly problem: Problem };

function scan(text: string, onRun: (command: Command, count: number) => void): Problem | null {
  let position = 0;
  let total = 0;
  let count: { value: number; position: number } | undefined;
  for (const character of text) {
    position++;
    const command = COMMAND_OF.get(character.toLowerCase());
    if (command) {
      const place = { position: count?.position ?? position };
      const times = count?.value ?? 1;
      if (times === 0) return { code: 'move-zero-count', place };
      total += times;
      if (total > LIMITS.commands) return { code: 'too-many-moves', place };
      onRun(command, times);
      count = undefined;
    } else if (character >= '0' && character <= '9') {
      count ??= { value: 0, position };
      count.value = count.value * 10 + Number(character);
    } else if (!/[\s,]/.test(character)) {
      return { code: 'move-character', character, place: { position } };
    }
  }
  return count ? { code: 'move-trailing-count', place: { position: count.position } } : null;
}

/** Finds the fault in a move string without expanding it. */
export function checkMoves(text: string): Problem | null {
  return scan(text, () => undefined);
}

export function parseMoves(text: string): ParsedMoves {
  const commands: Command[] = [];
  const problem = scan(text, (command, count) => {
    for (let done = 0; done < count; done++) commands.push(command);
  });
  return problem ? { ok: false, problem } : { ok: true, commands };
}

/** Reads what a player types: a move string in which whole words count before letters. */
export function parseTypedMoves(text: string): ParsedMoves {
  const lettered = text.normalize().replace(/\p{L}+/gu, (word) => {
    const command = [...COMMAND_OF.values()].find((each) => WORDS[each].includes(word.toLowerCase()));
    // The padding keeps the positions in error messages true.
    return command ? LETTER_OF[command].padEnd(word.length) : word;
  });
  return parseMoves(lettered);
}

/** Writes commands as a move string, with a count for each run of three or more. */
export function makeMoves(commands: readonly Command[]): string {
  const letters = commands.map((command) => LETTER_OF[command]).join('');
  return letters.replace(/u{3,}|d{3,}|l{3,}|r{3,}/g, (run) => `${run.length}${run.charAt(0)}`);
}
