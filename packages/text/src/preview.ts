const LINES = 5;
const BEFORE = 24;
const WIDTH = 64;

const cutMark = (neighbour = '\n') => (/[\r\n]/.test(neighbour) ? '' : '...');

/** The few passages by which to judge an encoding: those with letters beyond ASCII, or else the start. */
export function previewOf(text: string): string[] {
  const passages: string[] = [];
  const telling = /[^\0-\x7f]/g;
  let shownTo = 0;
  for (let found = telling.exec(text); found && passages.length < LINES; found = telling.exec(text)) {
    const lead =
      /[^\r\n]*$/.exec(text.slice(Math.max(shownTo, found.index - BEFORE), found.index))?.[0] ?? '';
    const from = found.index - lead.length;
    const passage = /^[^\r\n]*/.exec(text.slice(from, from + WIDTH))?.[0] ?? '';
    telling.lastIndex = shownTo = from + passage.length;
    passages.push(cutMark(text[from - 1]) + passage + cutMark(text[shownTo]));
  }
  const start = text
    .slice(0, 1000)
    .split(/[\r\n]+/, LINES)
    .map((line) => line.slice(0, WIDTH) + cutMark(line[WIDTH]));
  // A wrong encoding often gives control characters, which would hide that a letter is missing.
  return (passages.length > 0 ? passages : start).map((line) =>
    line.trim().replace(/(?!\t)\p{C}/gu, '\ufffd'),
  );
}
