import type { Output } from './host.ts';

// Characters that steer a terminal, break a line or reorder the text around them.
const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Spells out such characters as JSON does, so a line of JSON keeps its meaning. */
export function printable(line: string): string {
  return line.replace(STEERING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Every command prints through this, so that no text from a level or an argument acts on the terminal. */
export function print(stream: Output, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${lines.map(printable).join('\n')}\n`);
}

/** Prints text whose line breaks are our own. */
export function printText(stream: Output, text: string): void {
  print(stream, text.replace(/\n$/, '').split('\n'));
}

export function printJson(stream: Output, value: object): void {
  print(stream, [JSON.stringify(value)]);
}
