import { DIRECTIONS, start, step } from '@critical-mass/core';
import { fatalMoves } from '@critical-mass/player/view/dangers.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCommands, anySetup } from '../../../../packages/core/src/testing/rooms.ts';

test('the moves that are marked as fatal are just those that kill', () => {
  let marked = 0;
  const property = fc.property(anySetup(), anyCommands, (setup, commands) => {
    let { game } = start(setup);
    for (const command of commands) {
      if (game.nextBlast < Infinity) {
        const killing = DIRECTIONS.filter((direction) => step(game, direction).game?.status === 'killed');
        expect(fatalMoves(game)).toEqual(killing);
        marked += killing.length;
      }
      game = step(game, command).game ?? game;
    }
  });
  fc.assert(property, { numRuns: 500 });
  expect(marked).toBeGreaterThan(100);
});
