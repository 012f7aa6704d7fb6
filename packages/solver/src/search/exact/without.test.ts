import { findItems, step } from '@critical-mass/core';
import { VERBS } from '@critical-mass/level';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verified } from '../../problem.ts';
import { bruteForce } from '../../testing/brute-force.ts';
import { anyTinyGame, gameOf } from '../../testing/tiny-rooms.ts';
import { exactSearch } from './exact-search.ts';

const RUNS = Number(process.env.RUNS ?? 40);

function bestEscape(game, without) {
  let best = null;
  const before = () => best?.time ?? game.world.rules.timeLimit + 1;
  for (const commands of exactSearch(game, { before, without, bytes: Infinity, onCount: () => undefined })) {
    if (commands) best = verified(game, commands, without);
  }
  return best;
}

/** Every way to name an event of these commands. */
function patternsOf(first, game, commands) {
  let now = game;
  return commands.flatMap((command) => {
    const { events, game: next } = step(now, command);
    now = next;
    return events
      .filter(({ type }) => VERBS.includes(type))
      .flatMap(({ type: verb, pair, item = pair[0].item }) => [
        { verb },
        { verb, kind: item.kind.id },
        ...findItems(first, ({ id }) => id === item.id).map(({ cell }) => ({ verb, cell })),
      ]);
  });
}

test('with an event of the best escape ruled out, best times agree with brute force', () => {
  const counts = { needed: 0, skipped: 0 };
  const property = fc.property(anyTinyGame, fc.noBias(fc.nat(999)), (sample, choice) => {
    const game = gameOf(sample);
    fc.pre(game.status === 'playing' && bruteForce(game, 400) > 0);
    const patterns = patternsOf(gameOf({ ...sample, commands: [] }), game, bestEscape(game)?.commands ?? []);
    fc.pre(patterns.length > 0);
    const without = [patterns[choice % patterns.length]];
    const truth = bruteForce(game, 3000, without);
    fc.pre(truth !== null);
    counts[truth < Infinity ? 'skipped' : 'needed']++;
    expect(bestEscape(game, without)?.time ?? Infinity).toBe(truth);
  });
  fc.assert(property, { numRuns: RUNS });
  expect(Math.min(counts.needed, counts.skipped)).toBeGreaterThan(RUNS / 20);
});
