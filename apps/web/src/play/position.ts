import { DOOR, HOMER, isExit, itemAt, rowText, type Game } from '@critical-mass/core';
import { RULE_RANGES, type Draft, type Level } from '@critical-mass/level';

/** What a position has, and a room cannot begin with. */
export type Loss = 'fuses' | 'door' | 'underfoot';

/** A room that begins at a position of a game. The solutions, the idea and the hints are of another start, so they stay behind. */
export function roomAt(level: Level, game: Game): { draft: Draft; losses: Loss[] } {
  const { homer, world } = game;
  const standing = game.grid.map(rowText);
  const rows = standing.map((row, top) =>
    Array.from(row, (glyph, left) => {
      if (top + 1 === homer.y && left + 1 === homer.x) return HOMER;
      return isExit(world, { x: left + 1, y: top + 1 }) ? DOOR : glyph;
    }).join(''),
  );
  const isUnderfoot = itemAt(game, homer) !== null;
  const rules = {
    ...level.rules,
    donuts: Math.min(RULE_RANGES.donuts.max, game.donuts + Number(isUnderfoot)),
    timeLimit: level.rules.timeLimit - game.time,
  };
  const losses: (Loss | false)[] = [
    game.nextBlast < Infinity && 'fuses',
    standing.join('').split(DOOR).length <= world.exits.size && 'door',
    isUnderfoot && 'underfoot',
  ];
  return {
    draft: { ...level, rows, rules, solution: '', otherSolutions: [], idea: [], hints: [] },
    losses: losses.filter((loss) => loss !== false),
  };
}
