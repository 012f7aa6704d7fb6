import { cpus } from 'node:os';
import * as analysis from './analysis.ts';
import { games } from './break-room-games.ts';
import { simulations } from './break-room-simulations.ts';
import { tools } from './break-room-tools.ts';
import { printFigures, type Figure } from './figures.ts';
import { PUZZLE_BENCHMARKS } from './puzzles.ts';
import { buildReleased, type Released } from './released.ts';
import { limits } from './solver-limits.ts';
import * as solver from './solver-targets.ts';
import { blast } from './speed-blast.ts';
import { bulk } from './speed-bulk.ts';
import { core } from './speed-core.ts';
import { input, inputWhileAnalysing } from './speed-input.ts';
import { loader } from './speed-loader.ts';
import { packEditing } from './speed-pack-editing.ts';
import { packPlay } from './speed-pack-play.ts';

const NO_BASELINE = '--no-baseline';
const args = process.argv.slice(2);
let released: Promise<Released | null> | undefined = args.includes(NO_BASELINE)
  ? Promise.resolve(null)
  : undefined;

const besideReleased = (measure: (baseline: Released | null) => Promise<Figure[]>) => async () =>
  measure(await (released ??= buildReleased()));

const BENCHMARKS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  'solver-staged': besideReleased(solver.staged),
  'solver-minute': besideReleased(solver.minute),
  'solver-campaign': besideReleased(solver.campaign),
  'solver-small': besideReleased(solver.small),
  'solver-full': besideReleased(solver.full),
  'solver-odd-rules': besideReleased(solver.oddRules),
  'solver-without': solver.without,
  'solver-edited': besideReleased(solver.edited),
  'solver-astray': besideReleased(solver.astray),
  'solver-limits': besideReleased(limits),
  'analysis-without': analysis.ideaQuestions,
  'analysis-campaign': analysis.campaignRooms,
  'analysis-staged': analysis.skippable,
  'analysis-input': inputWhileAnalysing,
  ...PUZZLE_BENCHMARKS,
  'speed-core': core,
  'speed-loader': loader,
  'speed-input': input,
  'speed-blast': blast,
  'speed-bulk': bulk,
  'speed-pack-editing': packEditing,
  'speed-pack-play': packPlay,
  'break-room-games': games,
  'break-room-simulations': simulations,
  'break-room-tools': tools,
};

const names = Object.keys(BENCHMARKS);
const wanted = args.filter((arg) => arg !== NO_BASELINE);
const unknown = wanted.find((start) => !names.some((name) => name.startsWith(start)));

if (unknown === undefined) {
  console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${cpus().length} cores, Node ${process.version}`);
  for (const [name, measure] of Object.entries(BENCHMARKS)) {
    if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
    console.log(`\n${name}`);
    const figures = await measure();
    printFigures(figures);
    if (figures.some((figure) => !figure.isMet)) process.exitCode = 1;
  }
} else {
  console.error(`No benchmark's name starts with "${unknown}". There are: ${names.join(', ')}.`);
  process.exitCode = 2;
}
