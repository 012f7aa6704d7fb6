import { linesIn } from '../../desk/lines.ts';
import { excerpt, type Outcome } from '../../kit/outcome.ts';
import { MOST_TILES } from './life.ts';
import { boundsOf, eachCell, EMPTY, keyOf, withCells, type Cell, type Plane } from './plane.ts';

export const MOST_CELLS = 2_000_000;
const WIDEST = 100_000_000;
const LINE_LENGTH = 70;

export type RleProblem =
  | { readonly code: 'noPattern' | 'tooMany' | 'tooWide' }
  | { readonly code: 'rule'; readonly rule: string }
  | { readonly code: 'character'; readonly character: string; readonly line: number; readonly column: number }
  | { readonly code: 'cutShort'; readonly line: number };

const CONWAY = /^(b3\/?s(23|32)|s(23|32)\/?b3|(23|32)\/3|life|conway)?$/i;

/** The rule that a header line or an old-style `#r` line names. */
function ruleIn(line: string): string {
  return (/^\s*#r\s(.*)/.exec(line) ?? /^\s*x.*?rule\s*=(.*)/i.exec(line))?.[1]?.trim() ?? '';
}

class Refusal extends Error {
  constructor(readonly problem: RleProblem) {
    super(problem.code);
  }
}

function* cellsIn(text: string): Generator<Cell> {
  let [x, y, run, count, lastUsed] = [0, 0, 0, 0, 0];
  const tiles = new Set<number>();
  for (const [number, line] of linesIn(text)) {
    if (/^\s*(#|x\s*=)/i.test(line)) {
      const rule = ruleIn(line);
      if (!CONWAY.test(rule.replace(/\s/g, ''))) throw new Refusal({ code: 'rule', rule: excerpt(rule) });
      continue;
    }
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
      if (character === '!') {
        if (count > 0) return;
        throw new Refusal({ code: 'noPattern' });
      }
      if (character === '$') [x, y] = [0, y + length];
      else if ('bB.'.includes(character)) x += length;
      else if ('oOA'.includes(character)) {
        if ((count += length) > MOST_CELLS) throw new Refusal({ code: 'tooMany' });
        for (const end = x + length; x < end; x++) {
          if (tiles.add(keyOf(x >> 5, y >> 5)).size > MOST_TILES) throw new Refusal({ code: 'tooMany' });
          yield { x, y };
        }
      } else throw new Refusal({ code: 'character', character, line: number, column });
      if (Math.max(x, y) > WIDEST) throw new Refusal({ code: 'tooWide' });
    }
  }
  throw new Refusal(lastUsed > 0 ? { code: 'cutShort', line: lastUsed } : { code: 'noPattern' });
}

/** The pattern's top left corner is at the origin. The header's size is not trusted, as many files have it wrong. */
export function readRle(text: string): Outcome<Plane, RleProblem> {
  try {
    return { value: withCells(EMPTY, cellsIn(text)) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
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
