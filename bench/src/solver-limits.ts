import type { Game } from '@critical-mass/core';
import { solve } from '@critical-mass/solver';
import { secondsText, type Figure } from './figures.ts';
import { startOf } from './solver-trials.ts';
import { uniformCost } from './uniform-cost.ts';

const BASELINE_SECONDS = 1;

/** A square room whose cells are drawn from `glyphs`, with two lone Jupiters far from the door. */
function scattered(side: number, glyphs: string, rest: object = {}): Game {
  let seed = side;
  const glyphAt = (x: number, y: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    if (x % (side - 1) === 0 || y % (side - 1) === 0) return x === 0 && y === side / 2 ? 'D' : '#';
    if (x === side - 4 && (y === 3 || y === side - 4)) return 'J';
    if (Math.abs(x - side / 2) + Math.abs(y - side / 2) < 3) return x === y && x === side / 2 ? '@' : '.';
    return glyphs.charAt((seed >>> 8) % glyphs.length);
  };
  const line = Array.from({ length: side }, (_, index) => index);
  const rows = line.map((y) => line.map((x) => glyphAt(x, y)).join(''));
  return startOf({ rows, rules: { timeLimit: 36_000, donuts: 999 }, ...rest });
}

const floor = (count: number) => '.'.repeat(count);

/** Rooms that no budget is enough to settle, and the budgets that each is given. */
const TRIALS: readonly [string, () => Game, number[]][] = [
  ['64 × 64, empty', () => scattered(64, '.'), [0.05, 2]],
  ['64 × 64, furnished', () => scattered(64, `${floor(90)}====$$$MBOJS`), [0.05, 1, 15]],
  ['64 × 64, crowded', () => scattered(64, `${floor(9)}=$OJS`), [0.05, 2]],
  ['64 × 64, all donuts', () => scattered(64, 'O'), [0.05, 2]],
  [
    '64 × 64, long fuses',
    () => scattered(64, `${floor(30)}=$JS`, { kinds: { jupiter: { fuse: 900 } } }),
    [0.05, 2],
  ],
  ['20 × 20, furnished', () => scattered(20, `${floor(40)}===$$MBS`), [15]],
];

/** How soon the solver stops, and how much memory it takes, in the largest rooms. */
export function limits(): Figure[] {
  let [overrun, baselineOverrun, longestPause] = [0, 0, 0];
  for (const [name, makeGame, budgets] of TRIALS) {
    const game = makeGame();
    for (const seconds of budgets) {
      const began = now();
      let reportedAt = began;
      const { verdict } = solve(game, { seconds }, () => {
        longestPause = Math.max(longestPause, now() - reportedAt);
        reportedAt = now();
      });
      const taken = now() - began;
      overrun = Math.max(overrun, taken - seconds);
      console.log(
        `  ${name}, given ${seconds} s: ${verdict} in ${secondsText(taken)}, peak ${peakMegabytes()} MB`,
      );
    }
  }
  const peak = peakMegabytes();
  for (const [, makeGame] of TRIALS) {
    const [game, began] = [makeGame(), now()];
    uniformCost(game, BASELINE_SECONDS);
    baselineOverrun = Math.max(baselineOverrun, now() - began - BASELINE_SECONDS);
  }
  return [
    {
      name: 'longest overrun of a budget',
      measured: secondsText(overrun),
      baseline: secondsText(baselineOverrun),
      target: 'within 0.2 s',
      isMet: overrun <= 0.2,
    },
    {
      name: 'longest wait for a report',
      measured: secondsText(longestPause),
      target: 'within 0.2 s',
      isMet: longestPause <= 0.2,
    },
    { name: 'peak resident memory', measured: `${peak} MB`, target: 'under 512 MB', isMet: peak < 512 },
  ];
}

const now = () => performance.now() / 1000;
const peakMegabytes = () => Math.round(process.resourceUsage().maxRSS / 1024);
