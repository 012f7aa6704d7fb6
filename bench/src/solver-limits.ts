import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND } from './app.ts';
import { measureCommand } from './command.ts';
import { secondsText, type Figure } from './figures.ts';
import { inTemporaryFolder, type Released } from './released.ts';

/** A square room whose cells are drawn from `glyphs`, with two lone Jupiters far from the door. */
function scattered(side: number, glyphs: string, rest: object = {}): object {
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
  return { rows, rules: { timeLimit: 36_000, donuts: 999 }, ...rest };
}

const floor = (count: number) => '.'.repeat(count);

/** Rooms that no budget is enough to settle, and the budgets that each is given. */
const TRIALS: readonly [string, object, number[]][] = [
  ['64 × 64, empty', scattered(64, '.'), [0.05, 2]],
  ['64 × 64, furnished', scattered(64, `${floor(90)}====$$$MBOJS`), [0.05, 1, 30]],
  ['64 × 64, crowded', scattered(64, `${floor(9)}=$OJS`), [0.05, 2]],
  ['64 × 64, all donuts', scattered(64, 'O'), [0.05, 15]],
  [
    '64 × 64, long fuses',
    scattered(64, `${floor(30)}=$JS`, { kinds: { jupiter: { fuse: 900 } } }),
    [0.05, 2],
  ],
  ['20 × 20, furnished', scattered(20, `${floor(40)}===$$MBS`), [30]],
  ['12 × 12, furnished', scattered(12, `${floor(20)}=$$MBS`), [30]],
  [
    'a pack of three',
    {
      levels: [
        scattered(12, `${floor(20)}=$$MBS`),
        scattered(64, 'O'),
        scattered(20, `${floor(40)}===$$MBS`),
      ],
    },
    [10],
  ],
];

/** The longest overrun and the highest peak of a command's `solve`, each room in a process of its own. */
function worstOf(label: string, command: string) {
  const worst = { overrun: 0, peak: 0 };
  for (const [name, room, budgets] of TRIALS) {
    for (const budget of budgets) {
      const args = ['solve', '-', '--json', '--seconds', `${budget}`];
      const { status, stdout, seconds, megabytes } = measureCommand(command, args, JSON.stringify(room));
      if (status !== 0) throw new Error(`The ${label} failed in the room "${name}".`);
      const verdicts = Array.from(stdout.matchAll(/"verdict":"(\w+)"/g), ([, verdict]) => verdict);
      const taken = `${secondsText(seconds)}, peak ${megabytesText(megabytes)}`;
      console.log(`  ${label}, ${name}, given ${budget} s: ${verdicts.join(', ')} in ${taken}`);
      worst.overrun = Math.max(worst.overrun, seconds - budget * verdicts.length);
      worst.peak = Math.max(worst.peak, megabytes);
    }
  }
  return worst;
}

/** How soon the solver stops, and how much memory it takes, in the largest rooms. */
export async function limits(released: Released | null): Promise<Figure[]> {
  const { overrun, peak } = worstOf('solver', COMMAND);
  const baseline = released
    ? await inTemporaryFolder((folder) => {
        const file = join(folder, 'cli.mjs');
        writeFileSync(file, released.command);
        return worstOf('baseline', file);
      })
    : undefined;
  return [
    {
      name: 'longest overrun of a budget, for the whole process',
      measured: secondsText(overrun),
      baseline: baseline && secondsText(baseline.overrun),
      target: 'within 0.2 s',
      isMet: overrun <= 0.2,
    },
    {
      name: 'peak resident memory',
      measured: megabytesText(peak),
      baseline: baseline && megabytesText(baseline.peak),
      target: 'under 512 MB',
      isMet: peak < 512,
    },
  ];
}

const megabytesText = (megabytes: number) => `${megabytes.toFixed(0)} MB`;
