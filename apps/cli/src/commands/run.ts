import { snapshot, start, step, type Command as Move, type Outcome } from '@critical-mass/core';
import { solutionOf, type Level } from '@critical-mass/level';
import type { Command } from 'commander';
import { encodingOption, type InputOptions } from '../encoding.ts';
import { levelLabel } from '../findings.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { readMoves } from '../moves.ts';
import { print, printJson } from '../output.ts';
import { positionLines, verdict } from '../play/describe.ts';

interface Options extends InputOptions {
  readonly moves?: string;
  readonly json?: boolean;
}

export function addRun(program: Command, host: Host): void {
  program
    .command('run')
    .description("play moves, or each level's solution, and print the end state")
    .argument('<input>', INPUT_HELP)
    .option('--moves <moves>', 'u, d, l, r and x (drop), each with an optional count: 3lux')
    .option('--json', 'print one line of JSON for each level')
    .addOption(encodingOption())
    .action((input: string, options: Options) => run(input, options, host));
}

async function run(input: string, { moves, json, ...options }: Options, host: Host): Promise<void> {
  const given = moves === undefined ? null : readMoves('--moves', moves);
  const { pack, levels } = await readContent(input, options, host);
  levels.forEach((level, index) => {
    const end = playThrough(level, given ?? solutionOf(level));
    if (json) printJson(host.stdout, snapshot(end.game));
    else {
      const heading = pack ? [...(index > 0 ? [''] : []), levelLabel(index, level.title)] : [];
      print(host.stdout, [...heading, ...positionLines(end.game), verdict(end)]);
    }
  });
}

/** Unlike the core's `replay`, this keeps the last events, which say what killed Homer. */
function playThrough(level: Level, moves: readonly Move[]): Outcome {
  let outcome = start(level);
  for (const move of moves) {
    if (outcome.game.status !== 'playing') break;
    const result = step(outcome.game, move);
    if (result.ok) outcome = result;
  }
  return outcome;
}
