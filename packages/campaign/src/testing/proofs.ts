import { replay, start, step, type Game } from '@critical-mass/core';
import { parseMoves, readLevel, solutionOf, toLevelFile, type Level } from '@critical-mass/level';
import { search } from '@critical-mass/solver';
import type { Removal } from './ideas.ts';

/** The search reads its clock a few times a turn, so this bounds its work on any machine. */
const MOST_CLOCK_READINGS = 30_000;

export function verdictOn(game: Game, level?: Level) {
  let readings = 0;
  const budget = { seconds: MOST_CLOCK_READINGS, known: level ? solutionOf(level) : [] };
  const running = search(game, budget, () => readings++);
  for (;;) {
    const { done, value } = running.next();
    if (done) return value;
  }
}

/** The game with the room's idea taken away, or with its tempting mistake made. */
export function gameWithout(level: Level, { rules, kinds = {}, wallAt, cleared = '', after = '' }: Removal) {
  const file = toLevelFile(level);
  const rows = level.rows.map((row) =>
    Array.from(row, (glyph) => (cleared.includes(glyph) ? '.' : glyph)).join(''),
  );
  const traits = Object.entries(kinds).map(([id, own]) => [id, { ...file.kinds?.[id], ...own }] as const);
  const changed = readLevel({
    rows: rows.map((row, top) =>
      wallAt?.y === top + 1 ? `${row.slice(0, wallAt.x - 1)}#${row.slice(wallAt.x)}` : row,
    ),
    rules: { ...file.rules, ...rules },
    kinds: { ...file.kinds, ...Object.fromEntries(traits) },
  });
  const moves = parseMoves(after);
  if (!changed.level || !moves.ok) throw new Error(`Not a valid removal: ${JSON.stringify(changed.errors)}`);
  return replay(start(changed.level).game, moves.commands);
}

/** The par's events, such as "turned saturn". It throws if a command is refused. */
export function storyOf(level: Level) {
  let { game } = start(level);
  return solutionOf(level).flatMap((command) => {
    const result = step(game, command);
    if (!result.ok) throw new Error(`The par has a refused command: ${result.refusal.reason}`);
    game = result.game;
    return result.events.map((event) =>
      'item' in event ? `${event.type} ${event.item.kind.id}` : event.type,
    );
  });
}
