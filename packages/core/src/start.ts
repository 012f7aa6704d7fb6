import type { Outcome } from './events.ts';
import { findItems, type Command, type Game, type Row, type Setup } from './game.ts';
import { cellIndex, findCells, sizeOfRows } from './grid.ts';
import { DOOR, HOMER } from './kinds.ts';
import { react, step } from './step.ts';
import { Turn } from './turn.ts';

/** The game at second 0, after its groups have lit and its pairs have annihilated. */
export function start({ rows, rules, kinds }: Setup): Outcome {
  const size = sizeOfRows(rows);
  const [homer] = findCells(rows, (glyph) => glyph === HOMER);
  if (!homer) throw new Error('The room has no Homer.');

  const byGlyph = new Map(kinds.map((kind) => [kind.glyph, kind]));
  const grid = rows.map((row, top): Row =>
    Array.from(row, (glyph, left) => {
      const kind = byGlyph.get(glyph);
      return kind ? { id: top * size.width + left, kind, explodesAt: null } : null;
    }),
  );
  const world = {
    ...size,
    rules,
    kinds: new Map(kinds.map((kind) => [kind.id, kind])),
    exits: new Set(findCells(rows, (glyph) => glyph === DOOR).map((cell) => cellIndex(size, cell))),
  };
  const turn = new Turn({
    world,
    grid,
    homer,
    status: 'playing',
    time: 0,
    donuts: rules.donuts,
    nextBlast: Infinity,
    nextItemId: size.width * size.height,
  });
  const reactive = findItems(turn, ({ kind }) => kind.criticalMass !== null || kind.annihilates !== null);
  react(
    turn,
    reactive.map(({ cell }) => cell),
  );
  return turn.finish();
}

/** Plays the commands in turn, skipping those that are refused. */
export function replay(game: Game, commands: Iterable<Command>): Game {
  let current = game;
  for (const command of commands) {
    if (current.status !== 'playing') break;
    const result = step(current, command);
    if (result.ok) current = result.game;
  }
  return current;
}
