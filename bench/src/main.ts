import { cpus } from 'node:os';
import { games } from './break-room-games.ts';
import { simulations } from './break-room-simulations.ts';
import { tools } from './break-room-tools.ts';
import { printFigures, type Figure } from './figures.ts';
import { fullRooms } from './solver-full.ts';
import { limits } from './solver-limits.ts';
import { smallRooms } from './solver-small.ts';
import { bulk } from './speed-bulk.ts';
import { core } from './speed-core.ts';
import { input } from './speed-input.ts';
import { loader } from './speed-loader.ts';
import { packEditing } from './speed-pack-editing.ts';
import { packPlay } from './speed-pack-play.ts';

/** Peak memory is the whole process's, so the benchmark that reports it goes first. */
const BENCHMARKS: Record<string, () => Figure[] | Promise<Figure[]>> = {
  'solver-limits': limits,
  'solver-small': smallRooms,
  'solver-full': fullRooms,
  'speed-core': core,
  'speed-loader': loader,
  'speed-input': input,
  'speed-bulk': bulk,
  'speed-pack-editing': packEditing,
  'speed-pack-play': packPlay,
  'break-room-games': games,
  'break-room-simulations': simulations,
  'break-room-tools': tools,
};

const names = Object.keys(BENCHMARKS);
const wanted = process.argv.slice(2);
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
