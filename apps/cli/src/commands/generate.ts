import { makeJson, single } from '@critical-mass/level';
import {
  DIFFICULTIES,
  generate,
  MAX_SEED,
  STYLES,
  type Difficulty,
  type Style,
} from '@critical-mass/generator';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { randomInt } from 'node:crypto';
import type { Host } from '../host.ts';
import { print, printText } from '../output.ts';
import { showStatus } from '../status-line.ts';

interface Options {
  readonly seed?: number;
  readonly difficulty: Difficulty;
  readonly style: Style;
}

/** A picked seed is short enough to read out. */
const PICKED_SEEDS = 1_000_000_000;

export function addGenerate(program: Command, host: Host): void {
  const difficulty = new Option('--difficulty <name>', 'how many tricks the escape needs');
  const style = new Option(
    '--style <name>',
    'a small, dense room with a proved idea and par, or one of 20 × 20',
  );
  program
    .command('generate')
    .description('print a new level as JSON, with its solution')
    .option('--seed <n>', 'one seed always gives the same level (default: a random one)', parseSeed)
    .addOption(difficulty.choices(DIFFICULTIES).default('medium'))
    .addOption(style.choices(STYLES).default('classic'))
    .action((options: Options) => printLevel(options, host));
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${MAX_SEED}.`);
}

function printLevel({ seed: given, difficulty, style }: Options, host: Host): void {
  const seed = given ?? randomInt(PICKED_SEEDS);
  const onProgress = (share: number) =>
    showStatus(host, share < 1 ? `Designing a room: ${Math.round(100 * share)}%` : '');
  printText(host.stdout, makeJson(single(generate(seed, difficulty, { style, onProgress }))));
  const flags = `--seed ${seed} --difficulty ${difficulty}${style === 'classic' ? '' : ` --style ${style}`}`;
  if (given === undefined) print(host.stderr, [`To get this room again: ${flags}`]);
}
