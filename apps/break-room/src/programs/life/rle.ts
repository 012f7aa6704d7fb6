import { linesIn } from '../../desk/lines.ts';
import { checkRule, Refusal } from './faults.ts';
import { boundsOf, eachCell, type Cell, type Plane } from './plane.ts';

const LINE_LENGTH = 70;

export const RLE_HEADER = /^[ \t]*x[ \t]*=/im;

/** The header's size is not trusted, as many files have it wrong. */
export function* cellsInRle(text: string): Generator<Cell> {
  const hasHeader = RLE_HEADER.test(text);
  // The format lets any other letter stand for a live cell. Without a header, that would make patterns of words.
  let live = hasHeader ? /[a-z]/i : /[oOA]/;
  let isInBody = !hasHeader;
  let [x, y, run, lastUsed] = [0, 0, 0, 0];
  for (const [number, line] of linesIn(text)) {
    if (RLE_HEADER.test(line)) {
      const rule = /rule\s*=(.*)/i.exec(line)?.[1];
      checkRule(rule);
      // This rule is Life with its past drawn in: the states between these are dead.
      if (/history/i.test(rule ?? '')) live = /[oACE]/;
      isInBody = true;
      continue;
    }
    checkRule(/^\s*#r\s(.*)/.exec(line)?.[1]);
    if (!isInBody || /^\s*#/.test(line)) continue;
    let column = 0;
    for (const character of line) {
      column++;
      if (character.trim() === '') continue;
      lastUsed = number;
      if (character >= '0' && character <= '9') {
        run = run * 10 + Number(character);
        continue;
      }
      const length = run || 1;
      run = 0;
      // Whatever follows the closing mark is a comment.
      if (character === '!') return;
      if (character === '$') [x, y] = [0, y + length];
      else if ('bB.'.includes(character)) x += length;
      else if (live.test(character)) for (let left = length; left > 0; left--) yield { x: x++, y };
      else if (hasHeader && 'DF'.includes(character)) x += length;
      else throw new Refusal({ code: 'character', character, line: number, column });
    }
  }
  if (lastUsed > 0) throw new Refusal({ code: 'cutShort', line: lastUsed });
}

function* runsOf(plane: Plane, left: number, top: number): Generator<[count: number, tag: string]> {
  const rows = new Map<number, number[]>();
  for (const tile of [...plane.values()].sort((a, b) => a.x - b.x))
    eachCell(tile, (x, y) => rows.get(y)?.push(x) ?? rows.set(y, [x]));
  let above = top;
  for (const [y, columns] of [...rows].sort(([a], [b]) => a - b)) {
    yield [y - above, '$'];
    above = y;
    let [start, end] = [left, left];
    for (const x of columns) {
      if (x > end) {
        yield [end - start, 'o'];
        yield [x - end, 'b'];
        start = x;
      }
      end = x + 1;
    }
    yield [end - start, 'o'];
  }
  yield [1, '!'];
}

export function writeRle(plane: Plane): string {
  const { left, top, right, bottom } = boundsOf(plane) ?? { left: 0, top: 0, right: -1, bottom: -1 };
  const lines = [`x = ${right - left + 1}, y = ${bottom - top + 1}, rule = B3/S23`];
  let line = '';
  for (const [count, tag] of runsOf(plane, left, top)) {
    if (count === 0) continue;
    const run = count > 1 ? `${count}${tag}` : tag;
    if (line.length + run.length > LINE_LENGTH) {
      lines.push(line);
      line = '';
    }
    line += run;
  }
  return [...lines, line, ''].join('\n');
}
