import { start, step } from '@critical-mass/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCommands, anySetup } from '../../../core/src/testing/rooms.ts';
import { Board } from './board.ts';
import { COMMANDS, PackedRules } from './rules.ts';
import { Floor } from './floor.ts';

function contentsOf(board) {
  const lit = new Int32Array(board.floor.size);
  const count = board.packLit(lit);
  return [board.homer, board.donuts, board.layout.join(''), lit.subarray(0, count).join()].join(' ');
}

const withWideDonuts = (setup) => ({
  ...setup,
  rules: { ...setup.rules, homerDurability: 99 },
  kinds: setup.kinds.map((kind) => (kind.id === 'donut' ? { ...kind, strength: 13 } : kind)),
});
const setups = fc.oneof(
  { arbitrary: anySetup(), weight: 4 },
  { arbitrary: anySetup(12).map(withWideDonuts), weight: 1 },
);

test("the fast rules play every command as the core's step does", () => {
  const property = fc.property(setups, anyCommands, (setup, commands) => {
    // The time limit is left to the search.
    let { game } = start({ ...setup, rules: { ...setup.rules, timeLimit: 36_000 } });
    const floor = new Floor(game.world);
    const board = Board.of(floor, game);
    const rules = new PackedRules(board);
    for (const command of commands) {
      if (game.status !== 'playing') break;
      const result = step(game, command);
      if (result.ok) game = result.game;
      expect(rules.play(COMMANDS.indexOf(command))).toBe(result.ok ? game.status : 'refused');
      expect(board.clock).toBe(game.time);
      expect(contentsOf(board)).toBe(contentsOf(Board.of(floor, game)));
    }
  });
  fc.assert(property, { numRuns: Number(process.env.RUNS ?? 500) });
});
