import { excerpt, LONGEST_QUOTE } from '../kit/outcome.ts';

const START = 14;
const MOST_LINES = 3;

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Short enough for a legend. Names that begin alike keep the part in which they differ. */
export function toldApart(names: readonly string[]): string[] {
  return names.map((name) => {
    const shared = Math.max(
      0,
      ...names.filter((other) => other !== name).map((other) => sharedLength(name, other)),
    );
    if (name.length <= LONGEST_QUOTE || shared < LONGEST_QUOTE - START) return excerpt(name);
    const word = Math.max(name.lastIndexOf(' ', shared - 1) + 1, shared - START / 2);
    return excerpt(`${name.slice(0, START)}…${name.slice(word)}`);
  });
}

/** A long title takes a few lines, and beyond those loses its middle. */
export function wrapped(title: string): string[] {
  const line = new RegExp(`\\S.{0,${LONGEST_QUOTE - 1}}(?=\\s|$)|\\S{${LONGEST_QUOTE}}`, 'gu');
  const lines = (title.match(line) ?? []).map(excerpt);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `… ${lines.at(-1) ?? ''}`] : lines;
}
