import { LIMITS, parseTypedMoves, type Problem } from '@critical-mass/level';
import type { Action } from './playthrough.ts';

export type Typed = Action | 'help' | 'quit';

export type TypedLine =
  { readonly ok: true; readonly typed: Typed[] } | { readonly ok: false; readonly problem: Problem };

export const TYPED_HELP = [
  'up, down, left, right, drop   or u, d, l, r, x; a count repeats: 3l',
  'undo, redo, restart, help, quit',
];

const GAME_WORD = /(?<!\p{L})(undo|redo|restart|help|quit)(?!\p{L})/iu;

/** As the pattern does, which takes a long ſ for an s. */
const foldCase = (word: string) => word.toUpperCase().toLowerCase();

/** Reads a whole line before any of it is played, so that a slip of the finger moves nothing. */
export function parseLine(line: string): TypedLine {
  const pieces: Typed[][] = [];
  let offset = 0;
  let total = 0;
  // Splitting on a group leaves the moves at even places and the game's words at odd ones.
  for (const [index, piece] of line.split(GAME_WORD).entries()) {
    if (index % 2 === 1) pieces.push([foldCase(piece) as Typed]);
    else {
      const parsed = parseTypedMoves(piece);
      if (!parsed.ok) {
        const position = offset + (parsed.problem.place.position ?? 1);
        return { ok: false, problem: { ...parsed.problem, place: { position } } };
      }
      total += parsed.commands.length;
      if (total > LIMITS.commands) {
        return { ok: false, problem: { code: 'too-many-moves', place: { position: offset + 1 } } };
      }
      pieces.push(parsed.commands);
    }
    offset += piece.length;
  }
  return { ok: true, typed: pieces.flat() };
}
