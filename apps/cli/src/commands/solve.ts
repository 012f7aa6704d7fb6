import { start } from '@critical-mass/core';
import { makeMoves, type Level } from '@critical-mass/level';
import { search, type Progress, type Verdict } from '@critical-mass/solver';
import { english } from '@critical-mass/words/en';
import { InvalidArgumentError, type Command } from 'commander';
import { setImmediate } from 'node:timers/promises';
import { encodingOption, type InputOptions } from '../encoding.ts';
import { levelLabel } from '../findings.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { print, printJson } from '../output.ts';
import { showStatus } from '../status-line.ts';

interface Options extends InputOptions {
  readonly seconds: number;
  readonly json?: boolean;
}

const DEFAULT_SECONDS = 10;

export function addSolve(program: Command, host: Host): void {
  program
    .command('solve')
    .description('search for the quickest escape, or prove that there is none')
    .argument('<input>', INPUT_HELP)
    .option('--seconds <s>', 'how long to search each level', parseSeconds, DEFAULT_SECONDS)
    .option('--json', 'print one line of JSON for each level')
    .addOption(encodingOption())
    .action((input: string, options: Options) => solveAll(input, options, host));
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (/^\d*\.?\d+$/.test(text) && seconds > 0 && Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError('Give a number of seconds above 0, such as 30 or 0.5.');
}

async function solveAll(input: string, { seconds, json, ...options }: Options, host: Host): Promise<void> {
  const { pack, levels } = await readContent(input, options, host);
  for (const [index, level] of levels.entries()) {
    const task = pack ? `Searching level ${index + 1} of ${levels.length}` : 'Searching';
    const verdict = await solveOne(level, seconds, task, host);
    if (json) printJson(host.stdout, verdictJson(verdict, level));
    else
      print(host.stdout, [(pack ? `${levelLabel(index, level.title)}: ` : '') + verdictLine(verdict, level)]);
  }
}

async function solveOne(level: Level, seconds: number, task: string, host: Host): Promise<Verdict> {
  const searching = search(start(level).game, { seconds });
  showStatus(host, task);
  try {
    for (;;) {
      // Lets the last verdict reach a pipe, and a closed pipe end the command.
      await setImmediate();
      const next = searching.next();
      if (next.done) return next.value;
      showStatus(host, `${task}: ${progressText(next.value)}`);
    }
  } finally {
    showStatus(host, '');
  }
}

function progressText({ seconds, positions, best }: Progress): string {
  const found = best ? `best escape ${english.seconds(best.time)}` : 'no escape yet';
  return `${seconds.toFixed(1)} s, ${positions.toLocaleString('en')} positions, ${found}`;
}

function verdictJson(result: Verdict, { kinds }: Level): object {
  const { verdict } = result;
  switch (verdict) {
    case 'solved':
      return { verdict, moves: makeMoves(result.commands), time: result.time, optimal: result.optimal };
    case 'unsolvable':
      return { verdict, reason: english.whyImpossible(result.reason, kinds) };
    case 'unknown':
      return { verdict };
  }
}

function verdictLine(result: Verdict, { kinds }: Level): string {
  switch (result.verdict) {
    case 'solved': {
      const quality = result.optimal ? 'best possible' : 'a quicker way may exist';
      return `Escapable in ${english.seconds(result.time)} (${quality}): ${makeMoves(result.commands)}`;
    }
    case 'unsolvable':
      return `Impossible: ${english.whyImpossible(result.reason, kinds)}.`;
    case 'unknown':
      return 'No escape found, and no proof that there is none. Try more --seconds.';
  }
}
