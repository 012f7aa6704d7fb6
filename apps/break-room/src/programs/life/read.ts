import { linesIn } from '../../desk/lines.ts';
import type { Outcome } from '../../kit/outcome.ts';
import { checkRule, MOST_CELLS, Refusal, WIDEST, type PatternProblem } from './faults.ts';
import { MOST_TILES } from './life.ts';
import { EMPTY, keyOf, withCells, type Cell, type Plane } from './plane.ts';
import { cellsInRle, RLE_HEADER } from './rle.ts';

const PLACE = /^\s*([-+]?\d+)[\s,]+([-+]?\d+)\s*$/;

/** Life 1.06: the x and y of a live cell on each line. */
function* cellsInList(text: string): Generator<Cell> {
  for (const [number, line] of linesIn(text)) {
    checkRule(/^\s*#R\s(.*)/i.exec(line)?.[1]);
    const [, x, y] = PLACE.exec(line) ?? [];
    if (x && y) yield { x: Number(x), y: Number(y) };
    else if (!/^\s*(#|$)/.test(line)) throw new Refusal({ code: 'notPlace', line: number });
  }
}

/** Plaintext, and Life 1.05, whose `#P x y` starts another block. An empty line is a row of dead cells. */
function* cellsInPicture(text: string): Generator<Cell> {
  let [left, y] = [0, 0];
  for (const [number, line] of linesIn(text)) {
    const block = /^\s*#P(.*)/.exec(line)?.[1];
    if (block !== undefined) {
      const [, across, down] = PLACE.exec(block.trim() ? block : '0 0') ?? [];
      if (!across) throw new Refusal({ code: 'notPlace', line: number });
      [left, y] = [Number(across), Number(down)];
    }
    checkRule(/^\s*(?:#R\s|!\s*rule\s*[:=])(.*)/i.exec(line)?.[1]);
    if (/^\s*[!#]/.test(line)) continue;
    const row = line.trimEnd();
    // Spaces may stand for dead cells, but between dots they may as well be padding.
    const start = row.includes('.') ? row.search(/\S/) : Infinity;
    for (let at = 0; at < row.length; at++) {
      const character = row.charAt(at);
      if ('O*oX'.includes(character)) yield { x: left + at, y };
      else if (character !== '.' && (character.trim() || at > start))
        throw new Refusal({ code: 'notCell', character, line: number, column: at + 1 });
    }
    y++;
  }
}

function readerOf(text: string): (text: string) => Iterable<Cell> {
  const version = /^\s*#Life 1\.0([56])/i.exec(text)?.[1];
  if (version) return version === '5' ? cellsInPicture : cellsInList;
  if (RLE_HEADER.test(text)) return cellsInRle;
  if (/^\s*!/.test(text)) return cellsInPicture;
  const body = text.replace(/^[ \t]*#.*/gm, '');
  if (PLACE.test(/\S.*/.exec(body)?.[0] ?? '')) return cellsInList;
  return /^\s*[.O*oX]/.test(body) && !/[\db$]|[^\r\n]!/.test(body) ? cellsInPicture : cellsInRle;
}

function* withinLimits(cells: Iterable<Cell>): Generator<Cell> {
  const tiles = new Set<number>();
  let count = 0;
  for (const cell of cells) {
    if (Math.max(Math.abs(cell.x), Math.abs(cell.y)) > WIDEST) throw new Refusal({ code: 'tooWide' });
    if (++count > MOST_CELLS || tiles.add(keyOf(cell.x >> 5, cell.y >> 5)).size > MOST_TILES)
      throw new Refusal({ code: 'tooMany' });
    yield cell;
  }
  if (count === 0) throw new Refusal({ code: 'noPattern' });
}

/** A pattern in RLE, plaintext, Life 1.05 or Life 1.06. */
export function readPattern(text: string): Outcome<Plane, PatternProblem> {
  try {
    return { value: withCells(EMPTY, withinLimits(readerOf(text)(text))) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}
