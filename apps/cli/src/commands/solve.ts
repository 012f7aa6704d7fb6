import type { Progress } from '@critical-mass/solver';
import type { Team } from '@critical-mass/solver/team';
import { english } from '@critical-mass/words/en';
import type { Command } from 'commander';
import { encodingOption, type InputOptions } from '../encoding.ts';
import { levelLabel } from '../findings.ts';
import type { Host } from '../host.ts';
import { INPUT_HELP, readContent } from '../input.ts';
import { readMoves } from '../moves.ts';
import { print, printJson } from '../output.ts';
import { answer } from '../solve/answer.ts';
import { readEvents } from '../solve/events.ts';
import { latenessOf, secondsOption } from '../solve/seconds.ts';
import { verdictJson, verdictLine } from '../solve/verdict.ts';
import { showStatus } from '../status-line.ts';

interface Options extends InputOptions {
  readonly seconds: number;
  readonly from?: string;
  readonly without?: readonly string[];
  readonly useSolution?: boolean;
  readonly json?: boolean;
}

export function addSolve(program: Command, host: Host): void {
  program
    .command('solve')
    .description('search for the quickest escape, or prove that there is none')
    .argument('<input>', INPUT_HELP)
    .addOption(secondsOption())
    .option('--from <moves>', 'play these moves first, and judge the position that they leave')
    .option(
      '--without <event>',
      'rule out an event, such as dropped, turned:saturn or pushed@5,3; can be repeated',
      (event, earlier?: readonly string[]) => [...(earlier ?? []), event],
    )
    .option('--use-solution', "take each level's solution as a guide, even if it no longer escapes")
    .option('--json', 'print one line of JSON for each level')
    .addOption(encodingOption())
    .action((input: string, options: Options) => {
      // The threads start while the input is being read.
      const { team, stop } = host.startSolver();
      return solveAll(input, options, team, host).finally(stop);
    });
}

async function solveAll(input: string, options: Options, team: Team, host: Host): Promise<void> {
  const lateness = latenessOf(host);
  const from = readMoves('--from', options.from ?? '');
  const content = await readContent(input, options, host);
  const { pack, levels } = content;
  const ruledOut = readEvents(options.without ?? [], content);
  for (const [index, level] of levels.entries()) {
    const task = pack ? `Searching level ${index + 1} of ${levels.length}` : 'Searching';
    showStatus(host, task);
    const seconds = options.seconds - (index === 0 ? lateness : 0);
    const asked = { ...options, seconds, from, without: ruledOut[index] ?? [] };
    const verdict = await answer(team, level, asked, (progress) =>
      showStatus(host, `${task}: ${progressText(progress)}`),
    ).finally(() => showStatus(host, ''));
    if (options.json) printJson(host.stdout, verdictJson(verdict, level));
    else
      print(host.stdout, [(pack ? `${levelLabel(index, level.title)}: ` : '') + verdictLine(verdict, level)]);
  }
}

function progressText({ seconds, positions, best }: Progress): string {
  const found = best ? `best escape ${english.seconds(best.time)}` : 'no escape yet';
  return `${seconds.toFixed(1)} s, ${positions.toLocaleString('en')} positions, ${found}`;
}
