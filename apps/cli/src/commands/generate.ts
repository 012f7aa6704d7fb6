import { makeJson, single } from '@critical-mass/level';
import { DIFFICULTIES, generate, MAX_SEED, type Difficulty } from '@critical-mass/generator';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { randomInt } from 'node:crypto';
import type { Host } from '../host.ts';
import { print, printText } from '../output.ts';

interface Options {
  readonly seed?: number;
  readonly difficulty: Difficulty;
}

/** A picked seed is short enough to read out. */
const PICKED_SEEDS = 1_000_000_000;

export function addGenerate(program: Command, host: Host): void {
  const difficulty = new Option(
    '--difficulty <name>',
    'what the escape needs: pushes, turning Saturn, blasting a wall',
  );
  program
    .command('generate')
    .description('print a new level as JSON, with its solution')
    .option('--seed <n>', 'one seed always gives the same level (default: a random one)', parseSeed)
    .addOption(difficulty.choices(DIFFICULTIES).default('medium'))
    .action((options: Options) => printLevel(options, host));
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${MAX_SEED}.`);
}

function printLevel({ seed: given, difficulty }: Options, { stdout, stderr }: Host): void {
  const seed = given ?? randomInt(PICKED_SEEDS);
  printText(stdout, makeJson(single(generate(seed, difficulty))));
  if (given === undefined)
    print(stderr, [`To get this room again: --seed ${seed} --difficulty ${difficulty}`]);
}
