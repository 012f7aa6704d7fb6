/** Each line with its number, one at a time, since a file may have millions. */
export function* linesIn(text: string): Generator<[number: number, line: string]> {
  let number = 0;
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) yield [++number, line];
}
