import { replay, STANDARD_KINDS, STANDARD_RULES, start } from '@critical-mass/core';
import { ideaOf, skippedBy } from '@critical-mass/level';
import { Random } from '@critical-mass/random';
import { solve } from '@critical-mass/solver';
import { expect, test } from 'vitest';
import { Judge } from './judge.ts';
import { rowsOf } from './layout.ts';
import { changesFor, mutated, scattered } from './mutate.ts';
import { eventsFor } from './tricks.ts';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 15);

const setupOf = (layout) => ({
  rows: rowsOf(layout),
  rules: { ...STANDARD_RULES, donuts: layout.donuts },
  kinds: STANDARD_KINDS,
});

test.each(['JJJSS$=', 'JJSSSSB', 'JJJJ$==', 'JS$O', 'JJS=O'])(
  'the judge agrees with the solver on rooms of %s',
  { timeout: 600_000 },
  (pieces) => {
    const [random, judge, stock] = [new Random(SEED), new Judge(8000, false), [...pieces]];
    let [solvable, escapes] = [null, 0];
    // A walk among solvable rooms meets far more tricks than rooms drawn apart do.
    while (escapes < RUNS) {
      const layout = solvable ? mutated(solvable, changesFor(stock), random) : scattered(stock, random);
      const escape = judge.solve(layout);
      if (escape === 'undecided') continue;
      const setup = setupOf(layout);
      const { game } = start(setup);
      expect(solve(game, { seconds: 60 }), setup.rows.join(' ')).toMatchObject(
        escape ? { time: escape.time, optimal: true } : { verdict: 'unsolvable' },
      );
      if (!escape) continue;
      [solvable, escapes] = [layout, escapes + 1];
      expect(replay(game, escape.commands), setup.rows.join(' ')).toMatchObject({
        status: 'escaped',
        time: escape.time,
      });
      for (const [trick, event] of eventsFor('crate')) {
        if (judge.solve(layout, { barred: trick }) !== null) continue;
        const without = ideaOf({ ...setup, idea: [event] });
        expect(skippedBy(setup, escape.commands, without)).toEqual([]);
        expect(solve(game, { seconds: 60, without }).verdict).toBe('unsolvable');
      }
    }
  },
);
